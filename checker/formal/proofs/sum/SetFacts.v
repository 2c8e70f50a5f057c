(* The operations on words are those on sets. Only this file reasons about bits. *)
From Coq Require Import Bool ZArith Lia List Uint63.
From Gamecert Require Import Sets.

Lemma has_bit_zero n : has_bit 0 n = false.
Proof. apply Z.testbit_0_l. Qed.

Lemma has_bit_lor x y n : has_bit (x lor y) n = has_bit x n || has_bit y n.
Proof. unfold has_bit. rewrite lor_spec'. apply Z.lor_spec. Qed.

Lemma has_bit_land x y n : has_bit (x land y) n = has_bit x n && has_bit y n.
Proof. unfold has_bit. rewrite land_spec'. apply Z.land_spec. Qed.

Lemma has_bit_one i n : (i < 63)%nat -> has_bit (one_bit i) n = true <-> n = i.
Proof.
  intro small. unfold has_bit, one_bit. rewrite of_Z_spec, Z.shiftl_1_l, Z.mod_small.
  - rewrite Z.pow2_bits_eqb, Z.eqb_eq; lia.
  - split; [apply Z.pow_nonneg | change wB with (2 ^ 63)%Z; apply Z.pow_lt_mono_r]; lia.
Qed.

Lemma some_bit x : x <> 0%uint63 -> exists n, (n < 63)%nat /\ has_bit x n = true.
Proof.
  intro nonzero. pose proof (to_Z_bounded x) as bounds. change wB with (2 ^ 63)%Z in bounds.
  assert (to_Z x <> 0%Z) by (intro; now apply nonzero, to_Z_inj).
  assert (Z.log2 (to_Z x) < 63)%Z by (apply Z.log2_lt_pow2; lia).
  exists (Z.to_nat (Z.log2 (to_Z x))). split; [lia|].
  unfold has_bit. rewrite Z2Nat.id by apply Z.log2_nonneg. apply Z.bit_log2. lia.
Qed.

Ltac by_word :=
  repeat match goal with |- context [(?a <? ?b)%nat] => destruct (Nat.ltb_spec a b) end;
  cbn [low middle high empty union common].

Lemma has_empty n : has empty n = false.
Proof. unfold has. by_word; apply has_bit_zero. Qed.

Lemma has_union a b n : has (union a b) n = has a n || has b n.
Proof. unfold has. by_word; apply has_bit_lor. Qed.

Lemma has_common a b n : has (common a b) n = has a n && has b n.
Proof. unfold has. by_word; apply has_bit_land. Qed.

Lemma has_singleton i n : (i < 189)%nat -> has (singleton i) n = true <-> n = i.
Proof.
  intro small. unfold has, singleton.
  by_word; rewrite ?has_bit_zero, ?has_bit_one by lia; split; intro; (discriminate || lia).
Qed.

Lemma meets_spec a b : meets a b = true <-> exists n, has a n = true /\ has b n = true.
Proof.
  setoid_rewrite <- andb_true_iff. setoid_rewrite <- has_common.
  change (meets a b) with
    (let s := common a b in negb (low s lor middle s lor high s =? 0)%uint63).
  generalize (common a b). intro s. cbv zeta. rewrite negb_true_iff, eqb_false_spec. split.
  - intros (n & small & bit) % some_bit. rewrite !has_bit_lor, !orb_true_iff in bit.
    destruct bit as [[bit|bit]|bit]; [exists n | exists (n + 63)%nat | exists (n + 126)%nat];
      unfold has; by_word; try lia; now rewrite ?Nat.add_sub.
  - intros [n bit] zero. revert bit.
    assert (none : forall i, has_bit (low s lor middle s lor high s) i = false)
      by (intro; rewrite zero; apply has_bit_zero).
    unfold has. by_word; intro bit;
      match type of bit with has_bit _ ?i = _ => specialize (none i) end;
      rewrite !has_bit_lor, !orb_false_iff in none; intuition congruence.
Qed.

Lemma meets_sym a b : meets a b = meets b a.
Proof. apply eq_true_iff_eq. rewrite !meets_spec. split; intros (n & ? & ?); eauto. Qed.

Lemma same_set_eq a b : same_set a b = true -> a = b.
Proof.
  destruct a as [a0 a1 a2], b as [b0 b1 b2]. unfold same_set. cbn [low middle high].
  rewrite !andb_true_iff, !Uint63.eqb_spec. intuition congruence.
Qed.

Lemma has_union_all sets n :
  has (union_all sets) n = true <-> exists s, In s sets /\ has s n = true.
Proof.
  rewrite <- (existsb_exists (fun s => has s n)). apply eq_iff_eq_true.
  induction sets as [|s rest IH]; cbn [union_all existsb].
  - apply has_empty.
  - now rewrite has_union, IH.
Qed.

Lemma has_set_of items n :
  (forall i, In i items -> i < 189)%nat -> has (set_of items) n = true <-> In n items.
Proof.
  intro small. unfold set_of. rewrite has_union_all. split.
  - intros (s & (i & <- & member) % in_map_iff & bit).
    apply has_singleton in bit; [now subst | auto].
  - intro member. exists (singleton n). split; [now apply in_map | apply has_singleton; auto].
Qed.

Global Opaque has meets same_set union common singleton.
