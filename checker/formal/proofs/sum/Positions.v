(* Lists of moves stand for the tables of Game.v, and their values decide who wins. *)
From Coq Require Import Bool Arith Lia List Permutation.
From Gamecert Require Import Game Statement Input Sets Rules SetFacts Values Splitting.
Import ListNotations.

Lemma in_without n taken table : In n (without taken table) <-> In n table /\ ~ In n taken.
Proof. unfold without. rewrite filter_In. destruct in_dec; intuition congruence. Qed.

Lemma in_start k n : In n (start k) <-> 0 < n < k.
Proof. unfold start. rewrite in_seq. lia. Qed.

Lemma in_sums k m : In m (sums k) <-> exists a b,
  0 < a < b /\ ((m = [a; b] /\ a + b = k) \/ (m = [a; b; k - a - b] /\ a + b + b < k)).
Proof.
  unfold sums. rewrite in_flat_map. setoid_rewrite in_flat_map.
  setoid_rewrite in_start. setoid_rewrite in_seq. split.
  - intros (a & A & b & B & member). exists a, b. split; [lia|].
    destruct (Nat.ltb_spec b (k - a - b)); [|destruct (Nat.eqb_spec (k - a - b) 0); [|easy]];
      destruct member as [<-|[]]; [right|left]; (split; [easy|lia]).
  - intros (a & b & rising & shape). exists a. split; [lia|]. exists b. split; [lia|].
    destruct (Nat.ltb_spec b (k - a - b)), (Nat.eqb_spec (k - a - b) 0), shape as [[-> ?]|[-> ?]];
      try lia; now left.
Qed.

Lemma sums_sound k m : In m (sums k) -> may_take k (start k) m.
Proof.
  intros (a & b & ? & [[-> ?]|[-> ?]]) % in_sums;
    (split; [auto|split; [repeat constructor; cbn; lia|split; [cbn; lia|]]]);
    intro n; rewrite in_start; cbn; lia.
Qed.

Lemma sums_complete k table taken : may_take k table taken -> ~ In 0 table ->
  exists m, In m (sums k) /\ forall n, In n m <-> In n taken.
Proof.
  intros (sized & distinct & sum & present) positive.
  assert (nonzero : ~ In 0 taken) by auto. clear present positive.
  destruct taken as [|x [|y [|z [|]]]]; cbn in sized; try lia; clear sized;
    rewrite !NoDup_cons_iff in distinct; cbn in *.
  - exists [min x y; max x y]. split; [|cbn; lia].
    apply in_sums. exists (min x y), (max x y). split; [|left; split]; (easy || lia).
  - assert (exists a b c, 0 < a < b /\ b < c /\ a + b + c = k /\
              forall n, In n [a; b; c] <-> In n [x; y; z]) as (a & b & c & ? & ? & ? & same).
    { destruct (lt_dec x y), (lt_dec y z), (lt_dec x z); try lia;
        [exists x, y, z | exists x, z, y | exists z, x, y | exists y, x, z | exists y, z, x
         | exists z, y, x]; (do 3 (split; [lia|])); cbn; clear; tauto. }
    exists [a; b; c]. split; [|exact same]. apply in_sums. exists a, b.
    replace (k - a - b) with c by lia. split; [|right; split]; (easy || lia).
Qed.

Lemma filter_twice {A} (f g : A -> bool) l : filter g (filter f l) = filter (fun a => f a && g a) l.
Proof. induction l as [|a l IH]; cbn; [easy|]. destruct (f a); cbn; now rewrite IH. Qed.

Section Target.
Variable k : nat.
Hypothesis fits : k <= 128.

Lemma has_sum m n : In m (sums k) -> has (set_of m) n = true <-> In n m.
Proof.
  intros (_ & _ & _ & present) % sums_sound. apply has_set_of.
  intros i ? % present % in_start. lia.
Qed.

Lemma move_in_range a n : In a (all_moves k) -> has a n = true -> In n (start k).
Proof.
  intros (m & <- & member) % in_map_iff. rewrite has_sum by easy. now apply sums_sound.
Qed.

Lemma in_numbers a n : In a (all_moves k) -> In n (numbers k a) <-> has a n = true.
Proof. intro member. unfold numbers. rewrite filter_In. intuition eauto using move_in_range. Qed.

Lemma all_proper : proper (all_moves k).
Proof.
  intros a (m & <- & member) % in_map_iff. apply meets_spec.
  pose proof (sums_sound _ _ member) as [sized _].
  destruct m as [|n m]; [cbn in sized; lia|]. exists n. rewrite has_sum by easy. cbn. auto.
Qed.

(* [M] lists exactly the moves whose numbers are all [present]. *)
Definition lists (M : list set) (present : nat -> Prop) : Prop :=
  exists keep, M = filter keep (all_moves k) /\
    forall a, In a (all_moves k) -> keep a = true <-> forall n, has a n = true -> present n.

Definition position (M : list set) : Prop := exists present, lists M present.

Lemma in_lists M present a : lists M present ->
  In a M <-> In a (all_moves k) /\ forall n, has a n = true -> present n.
Proof. intros (keep & -> & kept). rewrite filter_In. split; intros [A ?]; split; now try apply (kept a A). Qed.

Lemma lists_unique M N present : lists M present -> lists N present -> M = N.
Proof.
  intros (f & -> & F) (g & -> & G). apply filter_ext_in. intros a member.
  apply eq_true_iff_eq. now rewrite F, G.
Qed.

Lemma position_proper M : position M -> proper M.
Proof. intros [present listed] a [member _] % (in_lists _ _ _ listed). now apply all_proper. Qed.

Lemma lists_after a M (present left : nat -> Prop) : lists M present ->
  (forall n, In n (start k) -> left n <-> present n /\ has a n <> true) -> lists (after a M) left.
Proof.
  intros (keep & -> & kept) removed. rewrite after_filter, filter_twice. eexists. split; [easy|].
  intros b member. cbv beta.
  rewrite andb_true_iff, negb_true_iff, <- not_true_iff_false, meets_spec, kept by easy.
  assert (same := fun n bit => removed n (move_in_range b n member bit)). split.
  - intros [inside apart] n bit. apply same; [easy|]. split; eauto.
  - intro inside. split; [intros n bit | intros (n & ? & bit)];
      now destruct (proj1 (same n bit) (inside n bit)).
Qed.

Lemma position_after a M : position M -> position (after a M).
Proof.
  intros [present listed]. exists (fun n => present n /\ has a n <> true).
  now apply (lists_after _ _ _ _ listed).
Qed.

(* Dropping numbers: the union of a part's moves has no further move. *)
Lemma lists_part M n part missing : position M -> split M n = (part, missing) ->
  lists part (fun i => has (union_all part) i = true).
Proof.
  intros [present listed] (stays & selected & closed) % split_part.
  pose proof listed as (keep & all & _).
  exists (fun a => keep a && stays a). split; [now rewrite <- filter_twice, <- all|].
  intros a member.
  assert (in_part : keep a && stays a = true <-> In a part)
    by (rewrite selected, all, filter_twice, filter_In; tauto).
  rewrite in_part. setoid_rewrite has_union_all. split; [eauto|]. intro inside.
  assert (legal : In a M).
  { apply (in_lists _ _ _ listed). split; [easy|]. intros i (b & B & bit) % inside.
    rewrite selected in B. apply filter_In in B as [B _]. now apply (in_lists _ _ b listed). }
  rewrite selected. apply filter_In. split; [easy|].
  apply all_proper, meets_spec in member as (i & bit & _). destruct (inside i bit) as (b & B & ?).
  apply (closed a b legal B), meets_spec. eauto.
Qed.

Definition stands_for (M : list set) (table : list nat) : Prop :=
  lists M (fun n => In n table) /\ ~ In 0 table.

Lemma stands_position M table : stands_for M table -> position M.
Proof. intros [listed _]. eexists. exact listed. Qed.

Lemma moves_of_stands table : ~ In 0 table -> stands_for (moves_of k table) table.
Proof.
  split; [|easy]. apply (lists_after _ _ (fun _ => True)).
  - exists (fun _ => true). split; [|easy]. induction (all_moves k); cbn; congruence.
  - intros n range. rewrite has_set_of, in_without.
    + destruct (in_dec Nat.eq_dec n table); tauto.
    + intros i [? % in_start _] % in_without. lia.
Qed.

Lemma stands_after M table a taken : stands_for M table ->
  (forall n, In n taken <-> has a n = true) -> stands_for (after a M) (without taken table).
Proof.
  intros [listed positive] same. split; [|rewrite in_without; tauto].
  apply (lists_after _ _ _ _ listed). intros n _. now rewrite in_without, same.
Qed.

Lemma move_sound M table a : stands_for M table -> In a M ->
  may_take k table (numbers k a) /\ stands_for (after a M) (without (numbers k a) table).
Proof.
  intros stands [member inside] % (in_lists _ _ _ (proj1 stands)).
  pose proof (fun n => in_numbers a n member) as same. split; [|now apply stands_after].
  apply in_map_iff in member as (m & <- & member).
  destruct (sums_sound _ _ member) as (sized & distinct & sum & _).
  assert (no_repeat : NoDup (numbers k (set_of m))) by apply NoDup_filter, seq_NoDup.
  assert (shuffled : Permutation (numbers k (set_of m)) m).
  { apply NoDup_Permutation; try easy. intro n. rewrite same. now apply has_sum. }
  unfold may_take. rewrite (Permutation_length shuffled), (Permutation_list_sum shuffled).
  repeat split; try easy. intros n ? % same. auto.
Qed.

Lemma move_complete M table taken : stands_for M table -> may_take k table taken ->
  exists a, In a M /\ stands_for (after a M) (without taken table).
Proof.
  intros stands legal. destruct (sums_complete _ _ _ legal (proj2 stands)) as (m & member & same).
  exists (set_of m). split.
  - apply (in_lists _ _ _ (proj1 stands)). split; [now apply in_map|].
    intro n. rewrite has_sum, same by easy. apply legal.
  - apply stands_after; [easy|]. intro n. now rewrite has_sum, same.
Qed.

Lemma value_decides M : proper M -> forall table, stands_for M table ->
  grundy k table (value M) /\ (value M = 0 -> loses k table) /\ (value M <> 0 -> wins k table).
Proof.
  intro ok. induction ok as [M ok IH] using play_induction. intros table stands.
  split; [constructor | split].
  - intros h (a & member & <-) % (value_lower _ _ ok).
    destruct (move_sound _ _ _ stands member) as [legal next].
    exists (numbers k a). split; [easy | now apply IH].
  - intros taken (a & member & next) % (move_complete _ _ _ stands).
    exists (value (after a M)). split; [now apply value_changes | now apply IH].
  - intro zero. constructor. intros taken (a & member & next) % (move_complete _ _ _ stands).
    apply (IH a member _ next). rewrite <- zero. now apply value_changes.
  - intro nonzero. destruct (value_lower M 0 ok) as (a & member & zero); [lia|].
    destruct (move_sound _ _ _ stands member) as [legal next].
    apply (some_move_wins _ _ _ legal). now apply (IH a member _ next).
Qed.

Definition agrees (o : outcome) (M : list set) : Prop :=
  match o with Win => value M <> 0 | Value n => value M = n end.

Lemma agrees_holds o M table : stands_for M table -> agrees o M -> holds_after k table [] o.
Proof.
  intros stands agreed.
  destruct (value_decides M (position_proper _ (stands_position _ _ stands)) _ stands) as (? & ? & ?).
  destruct o as [|[|n]]; cbn in *; [auto|rewrite agreed in *; auto..].
Qed.

End Target.
