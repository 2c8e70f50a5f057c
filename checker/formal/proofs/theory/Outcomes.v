(* What forcing a goal says about wins, draws and scores. *)
From Coq Require Import Bool ZArith Lia List.
From Gamecert Require Import Impartial Parts Goals SectionStatement Grundy.

Scheme mover_wins_induction := Minimality for mover_wins Sort Prop
with mover_loses_induction := Minimality for mover_loses Sort Prop.
Combined Scheme outcome_induction from mover_wins_induction, mover_loses_induction.
Combined Scheme normal_induction from winning_induction, losing_induction.

Lemma grundy_holds {A} (move : A -> A -> Prop) p n :
  has_value move p (N.to_nat n) -> value_holds move (has_value move) p (Some n).
Proof.
  intro valued. split; [easy|]. apply value_says_who_wins in valued.
  destruct (N.eqb_spec n 0), (N.to_nat n) eqn:?; (easy || lia).
Qed.

Section Goal.
Context {state : Type} (move : state -> state -> Prop) (side_chooses goal : state -> bool).
Notation ensures := (ensures move side_chooses goal).

(* The side can keep play from any end that is no goal. *)
Definition avoids (s : state) : Prop :=
  exists safe : state -> Prop, safe s /\ forall t, safe t -> ensures safe t.

Definition forces (endless : bool) := if endless then avoids else reaches move side_chooses goal.

Lemma ensures_more (A B : state -> Prop) s : (forall t, A t -> B t) -> ensures A s -> ensures B s.
Proof. intros more []; eauto using at_an_end, by_choice, whatever_comes. Qed.

Lemma avoids_on s : avoids s -> ensures avoids s.
Proof.
  intros (safe & start & kept). apply (ensures_more safe); [|auto]. intros t ?. now exists safe.
Qed.
End Goal.

Section Wins.
Context {position : Type} (move : position -> position -> Prop).

Lemma normal_play p :
  (mover_wins move false p <-> winning move p) /\ (mover_loses move false p <-> losing move p).
Proof.
  destruct (outcome_induction _ move false (winning move) (losing move));
    [easy | eauto using to_losing | now constructor|].
  destruct (normal_induction _ move (mover_wins move false) (mover_loses move false));
    [eauto using good_move | now constructor|].
  split; split; auto.
Qed.

Variable misere : bool.

Lemma wins_not_loses p : mover_wins move misere p -> ~ mover_loses move misere p.
Proof.
  apply (mover_wins_induction _ move misere (fun p => ~ mover_loses move misere p)
           (fun p => ~ mover_wins move misere p)); clear p.
  - intros p last ended lost. destruct lost as [p some _]. now destruct (some last) as [q ? % ended].
  - intros p q ? _ IH lost. destruct lost. auto.
  - intros p some _ IH won. destruct won as [p last ended|p q ? ?]; [|now apply (IH q)].
    now destruct (some last) as [q ? % ended].
Qed.

(* The flag is set where the side is to move. *)
Definition alternate (s t : position * bool) : Prop := move (fst s) (fst t) /\ snd t = negb (snd s).
Definition last_turn (s : position * bool) : bool := eqb (snd s) misere.

Lemma ensures_turn next p first : ensures alternate snd last_turn next (p, first) ->
  if first then (misere = true /\ is_end move p) \/ exists q, move p q /\ next (q, false)
  else (misere = true -> exists q, move p q) /\ forall q, move p q -> next (q, true).
Proof.
  unfold alternate.
  intros [ended same % eqb_prop | [q ?] turn [? ?] ? | [q ?] [? ?] each]; cbn [fst snd] in *.
  - assert (none : is_end move p) by (intros q ?; now apply (ended (q, negb first))).
    rewrite <- same. destruct first; [auto|]. split; [easy | now intros q ? % none].
  - subst. eauto.
  - destruct first; [right; exists q | split]; eauto.
Qed.

Lemma reaches_outcome s :
  reaches alternate snd last_turn s -> win_holds move misere false (fst s) (snd s).
Proof.
  induction 1 as [[p [|]] next step % ensures_turn _ IH]; cbn.
  - destruct step as [[? ?]|(q & ? & ? % IH)]; eauto using cannot_move, good_move.
  - destruct step as [? each]. constructor; [easy|]. now intros q ? % each % IH.
Qed.

Lemma avoids_outcome p first :
  avoids alternate snd last_turn (p, first) -> win_holds move misere true p first.
Proof.
  intros (safe & start & kept).
  destruct (outcome_induction _ move misere (fun p => ~ safe (p, false)) (fun p => ~ safe (p, true)))
    as [won lost].
  - intros q ? ended [[r ? % ended] _] % kept % ensures_turn; easy.
  - intros q r ? _ IH [_ ?] % kept % ensures_turn. auto.
  - intros q some _ IH [[[r ?] % some ended]|(r & ? & ?)] % kept % ensures_turn;
      [now apply (ended r) | now apply (IH r)].
  - destruct first; [intros ? % lost | intros ? % won]; auto.
Qed.

Lemma forces_outcome endless p first :
  forces alternate snd last_turn endless (p, first) -> win_holds move misere endless p first.
Proof. destruct endless; [apply avoids_outcome | apply (reaches_outcome (p, first))]. Qed.
End Wins.

Section Scores.
Context {position : Type} (move : position -> position -> Prop).
Variables (maximises : position -> bool) (result : position -> Z).
Local Open Scope Z_scope.

Lemma bounds_agree low high p :
  at_least move maximises result low p -> at_most move maximises result high p -> low <= high.
Proof.
  induction 1 as [p next step _ IH]. intros [next' step' onward]. unfold at_most in IH.
  destruct step as [ended ?|q turn Q ?|q Q each], step' as [ended' ?|q' turn' Q' ?|q' Q' each'];
    try (now apply ended in Q'); try (now apply ended' in Q);
      [lia | now rewrite turn in turn' | eauto..].
Qed.

Variable score : position -> Z.
Hypothesis minimax : is_minimax move maximises result score.

Lemma at_least_minimax low p : at_least move maximises result low p -> low <= score p.
Proof.
  induction 1 as [p next step _ IH]. destruct (minimax p) as [ended onward].
  destruct step as [? % ended ?|q turn [best _] % onward ? % IH|q [_ (r & ? & <-)] % onward ?];
    [lia| |auto].
  rewrite turn in best. lia.
Qed.

Lemma at_most_minimax high p : at_most move maximises result high p -> score p <= high.
Proof.
  induction 1 as [p next step _ IH]. destruct (minimax p) as [ended onward].
  destruct step
    as [? % ended ?|q turn % negb_true_iff [best _] % onward ? % IH|q [_ (r & ? & <-)] % onward ?];
    [lia| |auto].
  rewrite turn in best. lia.
Qed.
End Scores.
