(* What many proofs need: a tactic, and facts about loops, lists and the store. *)
From Coq Require Import Bool ZArith Lia List Uint63.
From Gamecert Require Import Input Header Citations Store.
Import ListNotations.

(* Takes the outermost test in [success : ... = Ok _] and drops the branches that fail. *)
Tactic Notation "next" hyp(success) "as" simple_intropattern(shape) ident(fact) :=
  match type of success with
  | match ?test with _ => _ end = _ => destruct test as shape eqn:fact; try discriminate success
  end.

Lemma pick_in {A} (items : list A) item : forall index, pick items index = Some item ->
  In item items.
Proof.
  induction items as [|a items IH]; cbn; intro index; [easy|].
  destruct (index =? 0)%uint63; [intros [= ->]|]; eauto.
Qed.

Lemma same_ints_eq a : forall b, same_ints a b = true -> a = b.
Proof.
  induction a as [|x a IH]; intros [|y b]; cbn; try easy.
  destruct (x =? y)%uint63 eqn:same; [|easy]. apply Uint63.eqb_spec in same as ->.
  now intros -> % IH.
Qed.

Lemma same_claim_eq a b : same_claim a b = true -> a = b.
Proof.
  destruct a, b; cbn; try easy; [|now intros -> % same_ints_eq..].
  now intros [-> % Uint63.eqb_spec -> % same_ints_eq] % andb_true_iff.
Qed.

Lemma rev'_rev {A} (items : list A) : rev' items = rev items.
Proof. symmetry. apply rev_alt. Qed.

Lemma map_all_map {A B} (g : A -> B) items : map_all g items = map g items.
Proof.
  unfold map_all. rewrite rev'_rev. induction items as [|a items IH] using rev_ind; [easy|].
  rewrite fold_left_app, map_app. cbn. now rewrite IH.
Qed.

Lemma in_gather {A B} (g : A -> list B) items b :
  In b (gather g items) <-> exists a, In a items /\ In b (g a).
Proof.
  rewrite <- in_flat_map. unfold gather. induction items as [|a items IH] using rev_ind; [easy|].
  rewrite fold_left_app, flat_map_app. cbn.
  rewrite rev_append_rev, !in_app_iff, <- in_rev, IH. cbn. tauto.
Qed.

Lemma as_Z_spec i : as_Z i = to_Z i.
Proof.
  unfold as_Z, to_Z. generalize size. intro n. revert i.
  induction n as [|n IH]; intro i; [easy|]. cbn [low_bits to_Z_rec].
  destruct (is_zero i) eqn:zero; [|rewrite IH; now destruct is_even].
  apply Uint63.eqb_spec in zero as ->. now rewrite <- IH; destruct n.
Qed.

(* Each step keeps [kept] and establishes [shown] of its item. *)
Lemma for_each_sound {A S} (step : A -> S -> result S) (kept : S -> Prop) (shown : A -> Prop) items :
  (forall item s s', In item items -> kept s -> step item s = Ok s' -> kept s' /\ shown item) ->
  forall s s', kept s -> for_each step items s = Ok s' -> kept s' /\ Forall shown items.
Proof.
  induction items as [|a items IH]; cbn; intros each s s' before success;
    [now injection success as <-|].
  next success as [s1|] first. apply each in first as [? ?]; auto.
  apply IH in success as [? ?]; eauto.
Qed.

Lemma try_all_spec {A B} (g : A -> result B) items mapped :
  try_all g items = Ok mapped -> Forall2 (fun a b => g a = Ok b) items mapped.
Proof.
  unfold try_all. intro success. next success as [found|] each. injection success as <-.
  rewrite rev'_rev. change items with ([] ++ items). revert each.
  generalize (Forall2_nil (fun a b => g a = Ok b) : Forall2 _ [] (rev [])).
  generalize (@nil A), (@nil B).
  induction items as [|a items IH]; cbn [for_each]; intros seen so_far paired success.
  - injection success as <-. now rewrite app_nil_r.
  - destruct (g a) as [b|] eqn:first; [|easy]. apply (IH (seen ++ [a])) in success.
    + now rewrite <- app_assoc in success.
    + cbn. auto using Forall2_app.
Qed.

Lemma paired_with {A B} (R : A -> B -> Prop) l m a :
  Forall2 R l m -> In a l -> exists b, In b m /\ R a b.
Proof. induction 1 as [|x y l m ? _ IH]; cbn; [easy|]. intros [<-|(b & ? & ?) % IH]; eauto. Qed.

Lemma try_all_undone {A B} (g : A -> result B) (back : B -> A) items mapped :
  (forall a b, g a = Ok b -> back b = a) -> try_all g items = Ok mapped -> map back mapped = items.
Proof. intros undone paired % try_all_spec. induction paired; cbn; f_equal; auto. Qed.

Lemma loop_sound {S R} (step : S -> result (turn S R)) (kept : S -> Prop) (shown : R -> Prop) :
  (forall s t, kept s -> step s = Ok t -> match t with Again s => kept s | Stop r => shown r end) ->
  forall s r, kept s -> loop step s = Ok r -> shown r.
Proof.
  intros each s r before. unfold loop. generalize size. intros n success.
  next success as [t|] ran. destruct t as [|last]; [easy|]. injection success as <-.
  change (match Stop last with Again s => kept s | Stop r => shown r end).
  revert s before ran. generalize (@Stop S R last).
  induction n as [|n IH]; cbn [turns]; intros t s before ran; [now apply (each s)|].
  destruct (turns n step s) as [[s1|]|] eqn:half; [|apply (IH t s); congruence | easy].
  exact (IH _ _ (IH _ _ before half) ran).
Qed.

Definition exact {K} (k : keys K) : Prop := forall a b, same_key k a b = true -> a = b.

Lemma lists_exact {K} (k : keys K) : exact k -> exact (list_keys k).
Proof.
  intros same a. cbn. induction a as [|x a IH]; intros [|y b]; cbn; try easy.
  now intros [-> % same -> % IH] % andb_true_iff.
Qed.

Section Store.
Context {K V : Type} (k : keys K).

Fixpoint all_entries (right : K -> V -> Prop) (s : store K V) : Prop :=
  match s with
  | Vacant => True
  | Entry _ key v s0 s1 s2 s3 => right key v /\
      all_entries right s0 /\ all_entries right s1 /\ all_entries right s2 /\ all_entries right s3
  end.

Lemma look_up_true right key v s : exact k -> all_entries right s -> look_up k key s = Some v ->
  right key v.
Proof.
  intro same. unfold look_up. generalize (mix (mix (hash k key))) at 2.
  induction s; cbn [look_along all_entries]; intro path; [easy|].
  intros (entry & ? & ? & ? & ?). destruct (_ && _) eqn:found.
  - apply andb_true_iff in found as [_ -> % same]. congruence.
  - repeat destruct (path >> 61 =? _)%uint63; eauto.
Qed.

Lemma put_true (right : K -> V -> Prop) key v s :
  right key v -> all_entries right s -> all_entries right (put k key v s).
Proof.
  intro entry. unfold put. generalize (mix (mix (hash k key))) at 2.
  induction s; cbn [put_along all_entries]; intro path; [easy|]. intros (? & ? & ? & ? & ?).
  destruct (_ && _); repeat destruct (path >> 61 =? _)%uint63; cbn [all_entries]; auto 6.
Qed.

Lemma entries_weaken (P Q : K -> V -> Prop) s :
  (forall key v, P key v -> Q key v) -> all_entries P s -> all_entries Q s.
Proof. intro weaker. induction s; cbn; intuition. Qed.
End Store.

Global Opaque look_up put loop as_Z.
