(* The operations on five words are those on sets. Only this file reasons about bits. *)
From Coq Require Import Bool ZArith Lia List Uint63.
From Gamecert Require Import Bits.
Local Open Scope uint63_scope.

Notation holds s i := (member s i = true).
Notation in_range i := (i <? 315 = true).

Lemma sub_exact i k : (φ k <= φ i)%Z -> φ (i - k) = (φ i - φ k)%Z.
Proof.
  intro. pose proof (to_Z_bounded i). pose proof (to_Z_bounded k). rewrite sub_spec.
  apply Z.mod_small. lia.
Qed.

Lemma bit_below word i : bit word i = true -> (φ i < 63)%Z.
Proof.
  intro set. destruct (lebP digits i) as [large % leb_spec|]; [now rewrite bit_M in set|].
  change (φ digits) with 63%Z in *. lia.
Qed.

Lemma bit_one i j : bit (1 << i) j = true <-> φ i = φ j /\ (φ i < 63)%Z.
Proof.
  rewrite bit_lsl, bit_1. destruct (ltbP j i), (lebP digits j); change (φ digits) with 63%Z in *;
    cbn [orb]; try (split; [discriminate | lia]).
  destruct (eqbP (j - i) 0) as [E|E]; rewrite sub_exact in E by lia; change (φ 0) with 0%Z in E; lia.
Qed.

Ltac constants :=
  change (φ 63) with 63%Z in *; change (φ 126) with 126%Z in *; change (φ 189) with 189%Z in *;
  change (φ 252) with 252%Z in *; change (φ 315) with 315%Z in *.

Ltac by_word i :=
  destruct (ltbP i 63); [|destruct (ltbP i 126); [|destruct (ltbP i 189); [|destruct (ltbP i 252)]]].

Ltac open_member := unfold member; change is_set with bit.

Lemma member_nothing i : member nothing i = false.
Proof. open_member. by_word i; apply bit_0. Qed.

Lemma member_join a b i : holds (join a b) i <-> holds a i \/ holds b i.
Proof. rewrite <- orb_true_iff. apply eq_iff_eq_true. open_member. by_word i; apply lor_spec. Qed.

Lemma member_both a b i : holds (both a b) i <-> holds a i /\ holds b i.
Proof. rewrite <- andb_true_iff. apply eq_iff_eq_true. open_member. by_word i; apply land_spec. Qed.

Lemma member_in_range s i : holds s i -> in_range i.
Proof.
  open_member. rewrite ltb_spec. by_word i; intros set % bit_below;
    rewrite ?sub_exact in set by lia; constants; lia.
Qed.

Lemma bit_added word i j (new : Prop) :
  (φ i = φ j /\ (φ i < 63)%Z <-> new) -> bit (word lor 1 << i) j = true <-> new \/ bit word j = true.
Proof. rewrite lor_spec, orb_true_iff, bit_one. tauto. Qed.

Lemma member_insert i s j : holds (insert i s) j <-> (i = j /\ in_range i) \/ holds s j.
Proof.
  assert (i = j <-> φ i = φ j) as -> by (split; [congruence | apply to_Z_inj]).
  assert (elsewhere : forall A B : Prop, ~ A -> B <-> A \/ B) by tauto.
  rewrite ltb_spec. destruct s. open_member. unfold insert.
  by_word i; by_word j; cbn [Bits.w0 Bits.w1 Bits.w2 Bits.w3 Bits.w4];
    match goal with
    | |- bit (_ lor _) _ = true <-> _ => apply bit_added
    | _ => apply elsewhere
    end;
    repeat match goal with |- context [?a - ?k] => rewrite (sub_exact a k) by now apply Z.nlt_ge end;
    constants; lia.
Qed.

Lemma inverted_word w : φ (0x7fffffffffffffff - w) = Z.ldiff (Z.ones 63) (φ w).
Proof.
  pose proof (to_Z_bounded w) as bounds. change wB with (2 ^ 63)%Z in bounds.
  rewrite sub_exact; change (φ 0x7fffffffffffffff) with (Z.ones 63); [|rewrite Z.ones_equiv; lia].
  apply Z.sub_nocarry_ldiff. rewrite Z.ldiff_ones_r, Z.shiftr_div_pow2, Z.div_small; easy.
Qed.

Lemma bit_inverted w i : bit (0x7fffffffffffffff - w) i = true <-> (φ i < 63)%Z /\ bit w i <> true.
Proof.
  pose proof (to_Z_bounded i).
  rewrite !bitE, inverted_word, Z.ldiff_spec, andb_true_iff, Z.ones_spec_iff, negb_true_iff,
    not_true_iff_false by easy.
  intuition.
Qed.

Lemma member_complement s i : holds (complement s) i <-> in_range i /\ ~ holds s i.
Proof.
  open_member. rewrite ltb_spec. unfold complement. by_word i; cbn [w0 w1 w2 w3 w4];
    rewrite bit_inverted, ?sub_exact by (now apply Z.nlt_ge); constants;
      (split; intros [? ?]; (split; [lia|easy])).
Qed.

Lemma some_bit word : word <> 0 -> exists i, bit word i = true.
Proof.
  intro nonzero. pose proof (to_Z_bounded word) as bounds.
  assert (φ word <> 0%Z) by (intro; now apply nonzero, to_Z_inj).
  pose proof (Z.log2_nonneg (φ word)). pose proof (Z.log2_le_lin (φ word)).
  exists (of_Z (Z.log2 (φ word))). rewrite bitE, of_Z_spec, Z.mod_small by lia. apply Z.bit_log2.
  lia.
Qed.

Lemma shifted i k : (φ i < 63)%Z -> (φ k <= 252)%Z -> exists j, φ j = (φ i + φ k)%Z /\ j - k = i.
Proof.
  intros. pose proof (to_Z_bounded i). pose proof (to_Z_bounded k).
  assert (φ (i + k) = (φ i + φ k)%Z) by (rewrite add_spec; apply Z.mod_small; change wB with (2 ^
    63)%Z; lia).
  exists (i + k). split; [easy|]. apply to_Z_inj. rewrite sub_exact; lia.
Qed.

Lemma overlap_spec a b : overlap a b = true <-> exists i, holds a i /\ holds b i.
Proof.
  setoid_rewrite <- member_both.
  change (overlap a b) with (let s := both a b in negb (w0 s lor w1 s lor w2 s lor w3 s lor w4 s =?
    0)).
  generalize (both a b). intro s. cbv zeta. rewrite negb_true_iff, eqb_false_spec. split.
  - intros [i set] % some_bit. pose proof (bit_below _ _ set) as small. pose proof (to_Z_bounded i).
    rewrite !lor_spec, !orb_true_iff in set. destruct set as [[[[set|set]|set]|set]|set];
      [pose (j := i); assert (φ j = φ i) by easy
      | destruct (shifted i 63) as (j & ? & ?) | destruct (shifted i 126) as (j & ? & ?)
      | destruct (shifted i 189) as (j & ? & ?) | destruct (shifted i 252) as (j & ? & ?)];
      try easy; exists j; open_member; by_word j; (easy || congruence || (constants; lia)).
  - intros [i set] zero. revert set. open_member. by_word i; intro set;
      match type of set with bit _ ?k = _ => pose proof (bit_0 k) as none end;
      rewrite <- zero, !lor_spec, !orb_false_iff in none; intuition congruence.
Qed.

Lemma same_bits_eq a b : same_bits a b = true -> a = b.
Proof.
  destruct a, b. unfold same_bits. cbn [Bits.w0 Bits.w1 Bits.w2 Bits.w3 Bits.w4].
  rewrite !andb_true_iff, !Uint63.eqb_spec. intuition congruence.
Qed.

Global Opaque member insert join both complement overlap same_bits less nothing.

Lemma member_insert_all numbers j : forall s,
  holds (insert_all numbers s) j <-> (In j numbers /\ in_range j) \/ holds s j.
Proof.
  induction numbers as [|i rest IH]; cbn [insert_all In]; intro s; [tauto|].
  rewrite IH, member_insert. intuition (subst; auto).
Qed.

Lemma member_bits_of numbers j : holds (bits_of numbers) j <-> In j numbers /\ in_range j.
Proof. unfold bits_of. rewrite member_insert_all, member_nothing. intuition congruence. Qed.

Lemma distinct_images_spec {A} (f : A -> int) xs : forall s image,
  distinct_images f xs s = Some image ->
  (forall y, holds image y <-> In y (map f xs) \/ holds s y) /\
  (forall x, In x xs -> member s (f x) = false) /\
  (forall x y, In x xs -> In y xs -> f x = f y -> x = y).
Proof.
  induction xs as [|a xs IH]; cbn [distinct_images map In]; intros s image success.
  { injection success as <-. repeat split; tauto. }
  destruct (_ && _) eqn:new in success; [|easy].
  apply andb_true_iff in new as [small new % negb_true_iff].
  apply IH in success as (members & fresh & distinct).
  setoid_rewrite <- not_true_iff_false in fresh. setoid_rewrite member_insert in fresh.
  split; [|split].
  - intro y. rewrite members, member_insert. tauto.
  - intros x [<-|? % fresh]; [easy|]. apply not_true_iff_false. tauto.
  - intros x y [<-|X] [<-|Y] same; auto; [destruct (fresh _ Y) | destruct (fresh _ X)]; auto.
Qed.
