(* What many proofs need: a tactic, and facts about the code that both checkers share. *)
From Coq Require Import Bool List Uint63.
From Gamecert Require Import Input Header Citations.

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
