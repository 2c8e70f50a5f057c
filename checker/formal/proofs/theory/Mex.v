(* The least number that a list lacks. *)
From Coq Require Import Arith Lia List.

Fixpoint mex_below (bound : nat) (values : list nat) : nat :=
  match bound with
  | 0 => 0
  | S bound => let n := mex_below bound values in if in_dec Nat.eq_dec n values then S n else n
  end.

Definition mex (values : list nat) : nat := mex_below (S (list_max values)) values.

Lemma mex_spec values : (forall h, h < mex values -> In h values) /\ ~ In (mex values) values.
Proof.
  assert (search : forall bound, let n := mex_below bound values in
            (forall h, h < n -> In h values) /\ (In n values -> n = bound)).
  { induction bound as [|bound [lower last]]; cbn; [easy|].
    destruct in_dec as [member|]; [|easy]. split; [|auto].
    intros h below. destruct (Nat.eq_dec h (mex_below bound values)) as [->|]; [easy|].
    apply lower. lia. }
  destruct (search (S (list_max values))) as [lower last]. split; [exact lower|].
  intro member. specialize (last member).
  pose proof (proj1 (list_max_le values _) (le_n _)) as bounded.
  rewrite Forall_forall in bounded. apply bounded in member. unfold mex in member. lia.
Qed.
