(* What forcing a goal says about wins, draws and scores. *)
From Coq Require Import Bool ZArith Lia List.
From Gamecert Require Import Impartial Parts Goals ForceRule Grundy.

Scheme mover_wins_induction := Minimality for mover_wins Sort Prop
with mover_loses_induction := Minimality for mover_loses Sort Prop.
Combined Scheme outcome_induction from mover_wins_induction, mover_loses_induction.
Combined Scheme normal_induction from winning_induction, losing_induction.

Section Wins.
Context {position : Type} (options : position -> list position).

Lemma normal_play p :
  (mover_wins options false p <-> winning (one_of options) p) /\
  (mover_loses options false p <-> losing (one_of options) p).
Proof.
  destruct (outcome_induction _ options false (winning (one_of options)) (losing (one_of options)));
    [easy | eauto using to_losing | now constructor|].
  destruct (normal_induction _ (one_of options) (mover_wins options false) (mover_loses options
    false));
    [eauto using good_move | now constructor|].
  split; split; auto.
Qed.

Variable misere : bool.
Let goal (s : position * bool) := eqb (snd s) misere.

Lemma ensures_turn next p first : ensures (alternate options) snd goal next (p, first) ->
  if first then (misere = true /\ options p = nil) \/ exists q, In q (options p) /\ next (q, false)
  else (misere = true -> options p <> nil) /\ forall q, In q (options p) -> next (q, true).
Proof.
  unfold alternate.
  intros [none % map_eq_nil same % eqb_prop | t turn (q & <- & ?) % in_map_iff ? | turn some each];
    cbn [fst snd] in *.
  - rewrite none, <- same. destruct first; [auto | easy].
  - subst. eauto.
  - subst. split; [intros _ none; now rewrite none in some|].
    intros q ?. now apply each, (in_map (fun q => (q, true))).
Qed.

Lemma reaches_outcome s : reaches (alternate options) snd goal s ->
  if snd s then mover_wins options misere (fst s) else mover_loses options misere (fst s).
Proof.
  induction 1 as [[p [|]] next step % ensures_turn _ IH]; cbn.
  - destruct step as [[? ?]|(q & ? & ? % IH)]; eauto using cannot_move, good_move.
  - destruct step as [? each]. constructor; [easy|]. now intros q ? % each % IH.
Qed.

Lemma avoids_outcome p first : avoids (alternate options) snd goal (p, first) ->
  if first then ~ mover_loses options misere p else ~ mover_wins options misere p.
Proof.
  intros (safe & start & kept).
  destruct (outcome_induction _ options misere (fun p => ~ safe (p, false)) (fun p => ~ safe (p,
    true)))
    as [won lost].
  - intros q ? ? [? _] % kept % ensures_turn. tauto.
  - intros q r ? _ IH [_ ?] % kept % ensures_turn. auto.
  - intros q ? _ IH [[? ?]|(r & ? & ?)] % kept % ensures_turn; [tauto | now apply (IH r)].
  - destruct first; [intros ? % lost | intros ? % won]; auto.
Qed.
End Wins.

Section Scores.
Context {position : Type} (options : position -> list position).
Variables (maximises : position -> bool) (result : position -> Z).
Local Open Scope Z_scope.

Lemma bounds_agree low high p :
  at_least options maximises result low p -> at_most options maximises result high p -> low <= high.
Proof.
  induction 1 as [p next step _ IH]. intros [next' step' onward].
  destruct step as [none ?|q turn ? ?|turn ? each], step' as [none' ?|q' turn' ? ?|turn' ? each'];
    rewrite ?none, ?none', ?turn in *; try easy; [lia | apply (IH q) | apply (IH q')]; auto;
      apply onward; auto.
Qed.

Variable score : position -> Z.
Hypothesis minimax : is_minimax options maximises result score.

Lemma at_least_minimax low p : at_least options maximises result low p -> low <= score p.
Proof.
  induction 1 as [p next step _ IH]. destruct (minimax p) as (ended & attained & best).
  destruct step as [? % ended ?|q turn option % best ? % IH|_ (q & ? & <-) % attained ?];
    [lia| |auto].
  rewrite turn in option. lia.
Qed.

Lemma at_most_minimax high p : at_most options maximises result high p -> score p <= high.
Proof.
  induction 1 as [p next step _ IH]. destruct (minimax p) as (ended & attained & best).
  destruct step as [? % ended ?|q turn % negb_true_iff option % best ? % IH|_ (q & ? & <-) %
    attained ?];
    [lia| |auto].
  rewrite turn in option. lia.
Qed.
End Scores.
