(* What the proofs about the models share. *)
From Coq Require Import Arith List.
From Gamecert Require Import Steps.

Lemma choice_below count body i rest : choice count body = Some (i, rest) -> i < count.
Proof.
  destruct body as [|j]; cbn [choice]; [easy|]. destruct (Nat.ltb_spec j count); congruence.
Qed.

(* Each step keeps [kept] and establishes [shown] of its item. *)
Lemma for_each_sound {A S} (step : A -> S -> option S) (kept : S -> Prop) (shown : A -> Prop) items :
  (forall item s s', In item items -> kept s -> step item s = Some s' -> kept s' /\ shown item) ->
  forall s s', kept s -> for_each step items s = Some s' -> kept s' /\ forall item, In item items ->
    shown item.
Proof.
  induction items as [|a items IH]; cbn; intros each s s' before success;
    [now injection success as <-|].
  destruct (step a s) eqn:first; [|easy]. apply each in first as [? ?]; auto.
  apply IH in success as [? ?]; eauto. split; [easy|]. intros item [<-|?]; auto.
Qed.

Definition all_true {A B} (right : A -> B -> Prop) (known : A -> option B) : Prop :=
  forall x y, known x = Some y -> right x y.

Lemma update_true {A B} (right : A -> B -> Prop) same known x y :
  all_true right known -> right x y -> all_true right (update same known x y).
Proof. intros old new a b. unfold update. destruct same as [->|]; [now intros [= <-] | auto]. Qed.

Lemma xor_of_true {A} (valued : list A -> nat -> Prop) known :
  valued nil 0 -> (forall p q a b, valued p a -> valued q b -> valued (p ++ q) (Nat.lxor a b)) ->
  all_true (fun x => valued (x :: nil)) known -> forall p v, xor_of known p = Some v -> valued p v.
Proof.
  intros none sum right. induction p as [|x p IH]; cbn; intro v; [now intros [= <-]|].
  destruct (known x) eqn:found, (xor_of known p); try easy. intros [= <-].
  apply (sum (x :: nil)); auto.
Qed.
