(* A table holds Grundy values, and the periodicity theorem of Guy and Smith. *)
From Coq Require Import Bool Arith Lia List Permutation Wellfounded.
From Gamecert Require Import Impartial Parts Octal Steps TableRule ValueRule.
From Gamecert Require Import InputFacts Grundy Sums StepFacts PartFacts.
Import ListNotations.

Section Table.
Context {cell : Type} (leaves : cell -> list cell -> Prop) (options : cell -> list (list cell)).
Hypothesis listed : forall x left, leaves x left <-> In left (options x).
Notation valued := (has_value (in_one_part leaves)).
Let true_table := all_true (fun x => valued [x]).

Lemma sum_from_table known p v : true_table known -> xor_of known p = Some v -> valued p v.
Proof. intro. apply xor_of_true; auto using value_of_none, value_of_both. Qed.

Lemma values_of_true known all : true_table known ->
  forall values, values_of known all = Some values -> Forall2 valued all values.
Proof.
  intro right. induction all as [|q all IH]; cbn; intros values success;
    [now injection success as <-|].
  next success as [v|] first. next success as [later|] rest. injection success as <-.
  eauto using sum_from_table.
Qed.

Lemma table_true same is_position room cells body known :
  table same is_position options room cells body = Some known -> true_table known.
Proof.
  unfold table. intro success. next success as [[[last greatest] rest]|] filled.
  injection success as <-.
  apply for_each_sound with (kept := fun s => true_table (fst (fst s))) (shown := fun _ => True) in
    filled;
    [apply filled| |easy].
  clear filled. intros p [[old g] b] s _ right success. unfold fill in success.
  next success as [[v b']|] chosen. next success as [|] position.
  - next success as [values|] found. next success as [|] least. injection success as <-.
    apply Nat.eqb_eq in least as ->. split; [|easy]. apply update_true; [easy|].
    eapply value_of_part; eauto using values_of_true.
  - next success as [|] zero. now injection success as <-.
Qed.
End Table.

Section Period.
Variable digit : nat -> nat.
Notation move := (in_one_part (octal digit)).

Lemma heap_options_spec n left : octal digit n left <-> In left (heap_options digit n).
Proof.
  unfold heap_options. rewrite in_flat_map. setoid_rewrite in_seq. unfold rests. split.
  - intros [a ? bit|a x ? ? bit|a x y ? ? ? bit]; exists a; (split; [lia|]); rewrite bit;
      match goal with |- context [?r =? 0] => destruct (Nat.eqb_spec r 0); try lia end.
    + now left.
    + left. f_equal. lia.
    + apply in_app_iff. right. apply in_map_iff. exists x. split; [do 2 f_equal | apply in_seq]; lia.
  - intros (a & ? & member). destruct (Nat.eqb_spec (n - a) 0);
      [|apply in_app_iff in member as [member|member]];
      destruct Nat.testbit eqn:bit in member; try easy.
    + destruct member as [<-|[]]. replace n with a by lia. now constructor.
    + destruct member as [<-|[]]. replace n with (a + (n - a)) at 1 by lia.
      constructor; (easy || lia).
    + apply in_map_iff in member as (x & <- & ? % in_seq).
      replace n with (a + x + (n - a - x)) at 1 by lia. constructor; (easy || lia).
Qed.

Lemma heaps_valued p : {n | has_value move p n}.
Proof.
  apply (finite_value _ _ _ (part_by_part_lists _ _ heap_options_spec)).
  apply (well_founded_lt_compat _ list_sum). clear p.
  intros q p (x & rest & left & -> % Permutation_list_sum & taken & -> % Permutation_list_sum).
  destruct taken; cbn; lia.
Qed.

Let G (p : list nat) : nat := proj1_sig (heaps_valued p).

Lemma G_is p n : has_value move p n <-> G p = n.
Proof.
  pose proof (proj2_sig (heaps_valued p)) as valued. split; [now apply value_unique | now intros <-].
Qed.

Lemma G_pair x y : G [x; y] = G [x] ⊕ G [y].
Proof. apply G_is, (value_of_both _ [x] [y]); now apply G_is. Qed.

Definition options_within (m n : nat) : Prop :=
  forall left, octal digit m left -> exists left', octal digit n left' /\ G left' = G left.

Lemma not_above m n : options_within m n -> ~ G [n] < G [m].
Proof.
  intro within. destruct (proj2 (G_is [m] _) eq_refl) as [lower _].
  intros (q & (left & (left' & taken & same) % within & shuffled) % move_alone & valued) % lower.
  symmetry in shuffled. apply (value_shuffled _ _ _ _ shuffled), G_is in valued.
  apply (option_differs move [n] left' (G [n]) (G [n]));
    [now apply G_is | | apply G_is; congruence | easy].
  apply move_alone. eauto.
Qed.

Lemma guy_smith t from period : (forall a, t < a -> digit a = 0) ->
  (forall n, from <= n < 2 * max from 1 + period + t -> G [n] = G [n + period]) ->
  forall n, from <= n -> G [n] = G [n + period].
Proof.
  intros largest window.
  assert (small : forall a bit, Nat.testbit (digit a) bit = true -> a <= t).
  { intros a bit set. apply Nat.nlt_ge. intros zero % largest. now rewrite zero, Nat.bits_0 in set. }
  induction n as [n IH] using lt_wf_ind. intro late.
  destruct (lt_dec n (2 * max from 1 + period + t)); [auto|].
  assert (back : forall x, from + period <= x < n + period -> G [x - period] = G [x]).
  { intros x ?. rewrite IH by lia. do 2 f_equal. lia. }
  enough (options_within n (n + period) /\ options_within (n + period) n)
    as [? % not_above ? % not_above] by lia.
  assert (cast : forall m m' left, octal digit m left -> m = m' -> octal digit m' left) by
    congruence.
  split; intros left taken; inversion taken as [a ? bit|a x ? ? bit|a x y ? ? ? bit];
    pose proof (small _ _ bit); try lia.
  - exists [x + period]. split; [eapply cast; [apply one_heap, bit|] | rewrite <- IH]; lia.
  - destruct (le_dec y x); [exists [x + period; y] | exists [x; y + period]];
      (split; [eapply cast; [apply two_heaps, bit|]; lia | now rewrite !G_pair, <- IH by lia]).
  - exists [x - period]. split; [eapply cast; [apply one_heap, bit|] | apply back]; lia.
  - destruct (le_dec y x); [exists [x - period; y] | exists [x; y - period]];
      (split; [eapply cast; [apply two_heaps, bit|]; lia | now rewrite !G_pair, back by lia]).
Qed.

Lemma period_true t from period body : (forall a, t < a -> digit a = 0) ->
  period_rule digit t from period body = Some tt ->
  forall n, from <= n -> exists v, has_value move [n] v /\ has_value move [n + period] v.
Proof.
  unfold period_rule. intros largest success n late. exists (G [n]). rewrite !G_is. split; [easy|].
  symmetry. revert n late. apply (guy_smith t); [easy|].
  next success as [|] positive. next success as [known|] right.
  apply (table_true _ _ heap_options_spec) in right.
  apply for_each_sound with (kept := fun _ => True) (shown := fun n => G [n] = G [n + period]) in
    success
    as [_ window]; [intros n ?; apply window, in_seq; lia | | easy].
  intros n s s' _ _ same. next same as [a|] A. next same as [b|] B. next same as [|] equal.
  apply right, G_is in A, B. apply Nat.eqb_eq in equal. split; [easy|congruence].
Qed.
End Period.
