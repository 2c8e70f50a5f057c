(* The forcing rule in both strengths. *)
From Coq Require Import Bool List.
From Gamecert Require Import Goals Steps ForceRule InputFacts.
Import ListNotations.

Section Force.
Context {state : Type} (same : equality state) (moves : state -> list state).
Variables (side_chooses goal : state -> bool) (endless : bool).
Notation ensures := (ensures moves side_chooses goal).
Notation reaches := (reaches moves side_chooses goal).
Notation force := (force same moves side_chooses goal endless).
Notation marks := (state -> option mark).

Lemma ensures_more (A B : state -> Prop) s : (forall t, A t -> B t) -> ensures A s -> ensures B s.
Proof. intros more []; eauto using at_an_end, by_choice, whatever_comes. Qed.

(* What [force] shows of a state. *)
Definition met (m : marks) (s : state) : Prop := m s <> None /\ (endless = false -> reaches s).

Definition true_marks (m : marks) : Prop := forall s, m s = Some Closed -> ensures (met m) s.

(* No mark is lost, and none is left open. *)
Definition grows (m m' : marks) : Prop :=
  forall s, (m s <> None -> m' s <> None) /\ (m' s = Some Open -> m s = Some Open).

Lemma met_grows m m' s : grows m m' -> met m s -> met m' s.
Proof. intros grown [? ?]. split; [now apply grown | easy]. Qed.

Lemma met_update m x mark s : met m s -> met (update same m x mark) s.
Proof. intros [? ?]. split; [unfold update; now destruct same | easy]. Qed.

Lemma closed_met m s : true_marks m -> m s = Some Closed -> met m s.
Proof.
  intros right closed. split; [congruence|]. intro. apply (in_time _ _ _ _ _ (right s closed)).
  intros t [_ ?]. auto.
Qed.

Definition forces_truly (step : state -> marks * list nat -> option (marks * list nat)) : Prop :=
  forall s m body m' body', true_marks m -> step s (m, body) = Some (m', body') ->
  true_marks m' /\ grows m m' /\ met m' s.

Lemma force_each step : forces_truly step -> forall states m body m' body',
  true_marks m -> for_each step states (m, body) = Some (m', body') ->
  true_marks m' /\ grows m m' /\ forall s, In s states -> met m' s.
Proof.
  intro sound. induction states as [|s rest IH]; cbn [for_each]; intros * right success.
  { now injection success as <- _. }
  next success as [[m1 body1]|] first. apply sound in first as (? & G1 & ?); [|easy].
  apply IH in success as (? & G2 & ?); [|easy]. split; [easy|]. split.
  - intro t. specialize (G1 t). specialize (G2 t). tauto.
  - intros t [<-|?]; eauto using met_grows.
Qed.

Lemma force_sound depth : forces_truly (force depth).
Proof.
  induction depth as [|depth IH]; intros s m body m' body' right success;
    cbn [ForceRule.force] in success;
    next success as [[|]|] marked.
  1, 3: next success as [|] allowed; injection success as <- _; repeat split; (easy || congruence).
  1, 2: injection success as <- _; split; [easy|]; split; [easy | now apply closed_met].
  next success as [[m1 body1]|] inner. injection success as <- _.
  set (opened := update same m s Open) in *.
  assert (true_marks opened).
  { intro t. unfold opened at 1, update. destruct same; [easy|]. intros ? % right.
    eapply ensures_more; [apply met_update | easy]. }
  assert (true_marks m1 /\ grows opened m1 /\ ensures (met m1) s) as (right1 & grown & ensured).
  { destruct (moves s) as [|first more] eqn:listed; [|next inner as [|] chooses].
    - next inner as [|] reached. injection inner as <- _. do 2 (split; [easy|]). now apply at_an_end.
    - next inner as [[a rest]|] chosen. next inner as [t|] option. apply nth_error_In in option.
      rewrite <- listed in option. apply IH in inner as (? & ? & ?); eauto using by_choice.
    - apply (force_each _ IH) in inner as (? & ? & ?); [|easy]. do 2 (split; [easy|]).
      apply whatever_comes; now rewrite ?listed. }
  assert (true_marks (update same m1 s Closed)).
  { intros t closed. apply (ensures_more (met m1)); [apply met_update|].
    unfold update in closed. destruct same as [->|]; auto. }
  split; [easy|]. split.
  - intro t. specialize (grown t). unfold opened, update in *. now destruct same.
  - apply closed_met; [easy|]. unfold update. now destruct same.
Qed.

Lemma force_rule_true depth starts body result s :
  force_rule same moves side_chooses goal endless depth starts body = Some result -> In s starts ->
  if endless then avoids moves side_chooses goal s else reaches s.
Proof.
  destruct result as [m rest]. intros success start.
  apply (force_each _ (force_sound depth)) in success as (right & grown & each); [|easy].
  apply each in start. case_eq endless; [intros _ | apply start]. exists (met m). split; [easy|].
  intros t [marked _]. apply right. destruct (grown t) as [_ none_open].
  destruct (m t) as [[|]|]; [now discriminate none_open | easy | easy].
Qed.
End Force.
