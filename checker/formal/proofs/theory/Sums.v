(* The Sprague-Grundy theorem: the value of a sum of games is the XOR of their values. *)
From Coq Require Import Bool Arith NArith Lia.
From Gamecert Require Import Impartial Grundy.

Infix "⊕" := Nat.lxor (at level 50, left associativity).

Lemma xor_twice a b : a ⊕ b ⊕ b = a.
Proof. now rewrite Nat.lxor_assoc, Nat.lxor_nilpotent, Nat.lxor_0_r. Qed.

Lemma xor_cancels a b c : a ⊕ c = b ⊕ c -> a = b.
Proof. intro same. now rewrite <- (xor_twice a c), same, xor_twice. Qed.

Lemma xor_by_digits a b x y :
  (2 * a + Nat.b2n x) ⊕ (2 * b + Nat.b2n y) = 2 * (a ⊕ b) + Nat.b2n (xorb x y).
Proof.
  apply Nat.bits_inj. intros [|i];
    now rewrite Nat.lxor_spec, ?Nat.testbit_0_r, ?Nat.testbit_succ_r, ?Nat.lxor_spec.
Qed.

Lemma xor_to_nat a b : N.to_nat (N.lxor a b) = N.to_nat a ⊕ N.to_nat b.
Proof.
  assert (same_bits : forall i n, Nat.testbit (N.to_nat n) i = N.testbit n (N.of_nat i)).
  { induction i as [|i IH]; intro n.
    - destruct (N.exists_div2 n) as (half & last & ->). rewrite N.testbit_0_r.
      rewrite <- (Nat.testbit_0_r (N.to_nat half) last) at 2. f_equal.
      destruct last; cbn [N.b2n Nat.b2n]; lia.
    - rewrite Nat2N.inj_succ, N.testbit_succ_r_div2, <- IH, N2Nat.inj_div2 by lia. easy. }
  apply Nat.bits_inj. intro i. now rewrite Nat.lxor_spec, !same_bits, N.lxor_spec.
Qed.

Lemma below_xor a : forall b h, h < a ⊕ b -> h ⊕ b < a \/ h ⊕ a < b.
Proof.
  induction a as [a IH] using lt_wf_ind. intros b h.
  destruct (Nat.eq_dec a 0) as [->|positive]; [rewrite Nat.lxor_0_l, Nat.lxor_0_r; auto|].
  destruct (Nat.exists_div2 a) as (a' & x & ->), (Nat.exists_div2 b) as (b' & y & ->),
    (Nat.exists_div2 h) as (h' & z & ->).
  rewrite !xor_by_digits. destruct (Nat.eq_dec h' (a' ⊕ b')) as [->|other].
  - rewrite xor_twice, (Nat.lxor_comm a'), xor_twice. destruct x, y, z; cbn; lia.
  - assert (smaller : a' < 2 * a' + Nat.b2n x) by lia. specialize (IH a' smaller b' h').
    destruct x, y, z; cbn; lia.
Qed.

Section Sum.
Context {A B C : Type} (left : A -> A -> Prop) (right : B -> B -> Prop) (move : C -> C -> Prop).

(* [made_of s p q]: the moves of s are those of p and those of q. *)
Variable made_of : C -> A -> B -> Prop.
Hypothesis in_either : forall s p q s', made_of s p q -> move s s' ->
  (exists p', left p p' /\ made_of s' p' q) \/ (exists q', right q q' /\ made_of s' p q').
Hypothesis in_left : forall s p q p', made_of s p q -> left p p' ->
  exists s', move s s' /\ made_of s' p' q.
Hypothesis in_right : forall s p q q', made_of s p q -> right q q' ->
  exists s', move s s' /\ made_of s' p q'.

Theorem sprague_grundy : forall p a, has_value left p a -> forall q b, has_value right q b ->
  forall s, made_of s p q -> has_value move s (a ⊕ b).
Proof.
  refine (value_induction _ _ _). intros p a P IHp. refine (value_induction _ _ _).
  intros q b Q IHq s whole. pose proof P as [lower_p differ_p]. pose proof Q as [lower_q differ_q].
  constructor.
  - intros h [(p' & step & ?) % lower_p | (q' & step & ?) % lower_q] % below_xor.
    + destruct (in_left _ _ _ _ whole step) as (s' & ? & ?). rewrite <- (xor_twice h b). eauto.
    + destruct (in_right _ _ _ _ whole step) as (s' & ? & ?).
      rewrite <- (xor_twice h a), Nat.lxor_comm. eauto.
  - intros s' [(p' & step & ?)|(q' & step & ?)] % (in_either _ _ _ _ whole).
    + destruct (differ_p _ step) as (h & ? & ?). exists (h ⊕ b). split; eauto using xor_cancels.
    + destruct (differ_q _ step) as (h & ? & ?). exists (a ⊕ h). split; [|eauto].
      rewrite !(Nat.lxor_comm a). eauto using xor_cancels.
Qed.
End Sum.
