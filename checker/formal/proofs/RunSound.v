(* Whatever the files and their order, only true statements are verified. *)
From Coq Require Import List.
From Gamecert Require Import Input Header Citations Run InputFacts.
Import ListNotations.

Section Run.
Context {S : Type} (verify : list (fact S) -> file -> header -> result (fact S)).
Variables (holds : S -> Prop) (true_fact : fact S -> Prop).
Hypothesis fact_holds : forall x, true_fact x -> holds (about x).
Hypothesis verify_sound : forall known f h x,
  Forall true_fact known -> verify known f h = Ok x -> true_fact x.

Definition true_job (j : job S) : Prop := forall n s, j = Done n (Ok s) -> holds s.

Lemma judge_ready_sound jobs : forall seen known progress jobs' known' progress',
  judge_ready verify jobs seen known progress = (jobs', known', progress') ->
  Forall true_job jobs -> Forall true_job seen -> Forall true_fact known ->
  Forall true_job jobs' /\ Forall true_fact known'.
Proof.
  induction jobs as [|j jobs IH]; cbn [judge_ready]; intros * result open passed facts.
  - injection result as <- <- _. rewrite rev'_rev. auto using Forall_rev.
  - apply Forall_cons_iff in open as [first open]. destruct j as [f h|]; [|eauto].
    destruct (first_unmet known h); [eauto|]. destruct (verify known f h) as [x|] eqn:verified.
    + apply verify_sound in verified; [|easy]. apply IH in result; auto.
      constructor; [|easy]. intros n s [= _ <-]. auto.
    + apply IH in result; auto. now constructor.
Qed.

Lemma judge_all_sound passes : forall jobs known,
  Forall true_job jobs -> Forall true_fact known ->
  Forall true_job (fst (judge_all verify passes jobs known)).
Proof.
  induction passes as [|f passes IH]; cbn [judge_all]; intros jobs known open facts; [easy|].
  destruct judge_ready as [[jobs' known'] progress] eqn:result.
  apply judge_ready_sound in result as [? ?]; auto. destruct progress; auto.
Qed.

Lemma run_holds files s : In (Ok s) (run verify files) -> holds s.
Proof.
  assert (judged : Forall true_job (fst (judge_all verify files (map_all open_job files) []))).
  { apply judge_all_sound; [|easy]. rewrite map_all_map. apply Forall_map, Forall_forall.
    intros f _. unfold open_job. now destruct (read_header f). }
  unfold run. destruct judge_all as [jobs known]. rewrite map_all_map, Forall_forall in *.
  intros ([|n v] & same & member) % in_map_iff; [easy|].
  apply (judged _ member n). now rewrite <- same.
Qed.
End Run.
