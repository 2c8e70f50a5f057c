(* The game [sum_removal] of Families.v is the game of Game.v. *)
From Coq Require Import Arith NArith Lia List.
From Gamecert Require Import Game Statement Impartial Removal Families RemovalStatement Grundy.
Import ListNotations.

Scheme wins_induction := Minimality for wins Sort Prop
with loses_induction := Minimality for loses Sort Prop.

Definition takes (k : nat) (table rest : list nat) : Prop :=
  exists taken, may_take k table taken /\ rest = without taken table.

Lemma wins_winning k table :
  (wins k table -> winning (takes k) table) /\ (loses k table -> losing (takes k) table).
Proof.
  split; [apply (wins_induction k _ (losing (takes k)))
    | apply (loses_induction k (winning (takes k)))]; clear table.
  1, 3: intros table taken ? _; apply to_losing; now exists taken.
  all: intros table _ each; constructor; intros rest (taken & ? & ->); auto.
Qed.

Lemma grundy_value k : forall table n, grundy k table n -> has_value (takes k) table n.
Proof.
  fix IH 3. intros table n [lower differ]. constructor.
  - intros h less. destruct (lower h less) as (taken & ? & valued).
    exists (without taken table). split; [now exists taken | exact (IH _ _ valued)].
  - intros rest (taken & legal & ->). destruct (differ taken legal) as (h & ? & valued).
    exists h. split; [easy | exact (IH _ _ valued)].
Qed.

Lemma in_without n taken table : In n (without taken table) <-> In n table /\ ~ In n taken.
Proof. unfold without. rewrite filter_In. destruct in_dec; intuition congruence. Qed.

Lemma in_as_nat x picked : In (N.to_nat x) (map N.to_nat picked) <-> In x picked.
Proof. split; [now intros (y & -> % N2Nat.inj & ?) % in_map_iff | apply in_map]. Qed.

Section Target.
Variable k : N.
Notation K := (N.to_nat k).
Notation leads_to := (leads_to (sum_removal k)).

Definition lies_on (p : items) (table : list nat) : Prop := forall x, p x <-> In (N.to_nat x) table.

Lemma pick_is_take picked p q table : plays (sum_removal k) picked p q -> lies_on p table ->
  may_take K table (map N.to_nat picked) /\ lies_on q (without (map N.to_nat picked) table).
Proof.
  intros [others rule present] same. rewrite Forall_forall in present. split.
  - assert (incl (map N.to_nat picked) table) by now intros ?
      (x & <- & ? % present % same) % in_map_iff.
    destruct rule; (split; [auto|]); (split; [repeat constructor|split; [|easy]]); cbn; lia.
  - intro x. rewrite in_without, in_as_nat, (same x). destruct rule; tauto.
Qed.

Lemma in_order table taken : may_take K table taken ->
  exists picked, pick_sum k picked (fun _ => False) /\ forall x, In x picked <->
    In (N.to_nat x) taken.
Proof.
  intros (sized & distinct & sum & _).
  destruct taken as [|a [|b [|c [|]]]]; cbn in sized; try lia; clear sized;
    rewrite !NoDup_cons_iff in distinct; cbn in distinct, sum.
  - destruct (lt_dec a b); [exists (map N.of_nat [a; b]) | exists (map N.of_nat [b; a])];
      (split; [constructor | cbn]; lia).
  - assert (spelled : forall n x, N.of_nat n = x <-> n = N.to_nat x) by lia.
    destruct (lt_dec a b), (lt_dec b c), (lt_dec a c); try lia;
      [pose (s := [a; b; c]) | pose (s := [a; c; b]) | pose (s := [c; a; b]) | pose (s := [b; a; c])
       | pose (s := [b; c; a]) | pose (s := [c; b; a])]; exists (map N.of_nat s);
      (split; [constructor; lia | intro; cbn; rewrite !spelled; clear; tauto]).
Qed.

Lemma take_is_pick p table taken : may_take K table taken -> lies_on p table ->
  exists q, leads_to p q /\ lies_on q (without taken table).
Proof.
  intros legal same. destruct (in_order _ _ legal) as (picked & rule & members). eexists. split.
  - exists picked. constructor; [exact rule|]. apply Forall_forall. intros x ?.
    now apply same, legal, members.
  - intro x. rewrite in_without, (same x), members. tauto.
Qed.

Lemma value_on_table : forall p n, has_value leads_to p n -> forall table, lies_on p table ->
  grundy K table n.
Proof.
  refine (value_induction _ _ _). intros p n [lower differ] IH table same. constructor.
  - intros h (q & step & ?) % lower. pose proof step as [picked play].
    destruct (pick_is_take _ _ _ _ play same). eauto.
  - intros taken (q & step & ?) % (fun legal => take_is_pick _ _ _ legal same).
    destruct (differ q step) as (h & ? & ?). eauto.
Qed.

Lemma winner_on_table p : (winning leads_to p -> forall table, lies_on p table -> wins K table) /\
  (losing leads_to p -> forall table, lies_on p table -> loses K table).
Proof.
  pose (W p := forall table, lies_on p table -> wins K table).
  pose (L p := forall table, lies_on p table -> loses K table).
  split; [apply (winning_induction _ _ W L) | apply (losing_induction _ _ W L)]; clear p.
  1, 3: intros p q [picked play] _ IH table [? ?] % (pick_is_take _ _ _ _ play);
    eauto using some_move_wins.
  all: intros p _ IH table same; constructor; intros taken legal;
    destruct (take_is_pick _ _ _ legal same) as (q & ? & ?); now apply (IH q).
Qed.

Lemma true_on_table line o : forall p table, lies_on p table ->
  true_after (sum_removal k) p line o -> holds_after K table (map (map N.to_nat) line) o.
Proof.
  induction line as [|picked line IH]; intros p table same; cbn.
  - destruct (winner_on_table p), o as [|[|n]]; intuition eauto using value_on_table.
  - intros (q & play & ?). destruct (pick_is_take _ _ _ _ play same). eauto.
Qed.

Lemma statement_on_table given line o :
  removal_holds (Build_removal_statement (SumsTo k) given line o) ->
  holds (Build_statement K (option_map (map N.to_nat) given) (map (map N.to_nat) line) o).
Proof.
  apply true_on_table. intro x. destruct given; cbn; [now rewrite in_as_nat|].
  unfold start. rewrite in_seq. lia.
Qed.
End Target.
