(* The Grundy value of a list of moves, where playing one removes all that meet it. *)
From Coq Require Import Bool Arith Lia List.
From Gamecert Require Import Sets Rules Mex SetFacts.
Import ListNotations.

Lemma after_filter a M : after a M = filter (fun b => negb (meets a b)) M.
Proof. induction M as [|b M IH]; cbn; [easy|]. rewrite IH. now destruct (meets a b). Qed.

Lemma in_after a b M : In b (after a M) <-> In b M /\ meets a b = false.
Proof. now rewrite after_filter, filter_In, negb_true_iff. Qed.

Lemma after_app a P Q : after a (P ++ Q) = after a P ++ after a Q.
Proof. rewrite !after_filter. apply filter_app. Qed.

Lemma after_commutes a b M : after a (after b M) = after b (after a M).
Proof.
  induction M as [|c M IH]; cbn; [easy|].
  destruct (meets b c) eqn:B, (meets a c) eqn:A; cbn; rewrite ?A, ?B; congruence.
Qed.

Lemma after_none a M : (forall b, In b M -> meets a b = false) -> after a M = M.
Proof. induction M as [|b M IH]; cbn; intro apart; [easy|]. rewrite apart, IH; auto. Qed.

(* No move is empty, so playing one removes it and all play ends. *)
Definition proper (M : list set) : Prop := forall a, In a M -> meets a a = true.

Lemma proper_after a M : proper M -> proper (after a M).
Proof. intros ok b [member _] % in_after. auto. Qed.

Lemma after_shorter a M : proper M -> In a M -> length (after a M) < length M.
Proof.
  assert (no_longer : forall L, length (after a L) <= length L)
    by (induction L as [|b L]; cbn; [|destruct (meets a b)]; cbn; lia).
  intros ok member. specialize (ok a member). apply in_split in member as (P & Q & ->).
  rewrite after_app. cbn. rewrite ok, !app_length. cbn.
  pose proof (no_longer P). pose proof (no_longer Q). lia.
Qed.

Lemma play_induction (Q : list set -> Prop) :
  (forall M, proper M -> (forall a, In a M -> Q (after a M)) -> Q M) -> forall M, proper M -> Q M.
Proof.
  intros step M. induction M as [M IH] using (induction_ltof1 _ (@length set)). intro ok.
  apply step; [easy|]. intros a member.
  apply IH; [now apply after_shorter | now apply proper_after].
Qed.

Fixpoint value_within (depth : nat) (M : list set) : nat :=
  match depth with
  | 0 => 0
  | S depth => mex (map (fun a => value_within depth (after a M)) M)
  end.

Definition value (M : list set) : nat := value_within (length M) M.

Lemma any_depth d : forall e M,
  proper M -> length M <= d -> length M <= e -> value_within d M = value_within e M.
Proof.
  induction d as [|d IH]; intros [|e] M ok D E; try (destruct M; [reflexivity | cbn in *; lia]).
  cbn [value_within]. f_equal. apply map_ext_in. intros a member.
  pose proof (after_shorter a M ok member). apply IH; [now apply proper_after | lia | lia].
Qed.

Lemma value_unfold M : proper M -> value M = mex (map (fun a => value (after a M)) M).
Proof.
  intro ok. unfold value. rewrite (any_depth _ (S (length M))) by auto.
  cbn [value_within]. f_equal. apply map_ext_in. intros a member.
  pose proof (after_shorter a M ok member). apply any_depth; [now apply proper_after | lia | lia].
Qed.

Lemma value_lower M h : proper M -> h < value M -> exists a, In a M /\ value (after a M) = h.
Proof.
  intros ok below. rewrite value_unfold in below by easy.
  apply mex_spec, in_map_iff in below as (a & ? & ?). eauto.
Qed.

Lemma value_changes M a : proper M -> In a M -> value (after a M) <> value M.
Proof.
  intros ok member same. rewrite (value_unfold M) in same by easy.
  eapply (proj2 (mex_spec _)). rewrite <- same. apply in_map_iff. eauto.
Qed.

Lemma value_is M n :
  proper M ->
  (forall h, h < n -> exists a, In a M /\ value (after a M) = h) ->
  (forall a, In a M -> value (after a M) <> n) ->
  value M = n.
Proof.
  intros ok lower differ. destruct (lt_eq_lt_dec (value M) n) as [[less|same]|more]; [|easy|].
  - destruct (lower _ less) as (a & member & same). now apply value_changes in same.
  - destruct (value_lower _ _ ok more) as (a & member & same). now apply differ in same.
Qed.

Lemma value_nil : value [] = 0.
Proof. reflexivity. Qed.

Global Opaque value.
