(* The forcing rule in both strengths, for a game that the program's states mirror. *)
From Coq Require Import Bool List.
From Gamecert Require Import Goals SectionStatement Input Choices Store Force InputFacts Outcomes.
Import ListNotations.

Definition mirrors {S A} (g : arena S) (move : A -> A -> Prop) (like : S -> A -> Prop) : Prop :=
  exact (state_keys g) /\ forall s a options, like s a -> options_at g s = Ok options ->
    (forall t, In t options -> exists b, move a b /\ like t b) /\
    (forall b, move a b -> exists t, In t options /\ like t b).

Section Game.
Context {S A : Type} (g : arena S) (move : A -> A -> Prop) (like : S -> A -> Prop).
Variables (chooses_at goal_at : S -> result bool) (side_chooses goal : A -> bool) (f : file).
Hypothesis mirrored : mirrors g move like.
Hypothesis same_chooser : forall s a, like s a -> chooses_at s = Ok true -> side_chooses a = true.
Hypothesis same_goal : forall s a, like s a -> goal_at s = Ok true -> goal a = true.
Notation ensures := (ensures move side_chooses goal).

Definition forced (endless : bool) (s : S) : Prop :=
  forall a, like s a -> forces move side_chooses goal endless a.

Lemma rests_on_sound s c next c' a :
  rests_on g chooses_at goal_at f s c = Ok (next, c') -> like s a ->
  ensures (fun b => exists t, In t next /\ like t b) a.
Proof.
  unfold rests_on. intros success alike. next success as [options|] listed.
  destruct (proj2 mirrored _ _ _ alike listed) as [forth back]. destruct options as [|first more].
  - next success as [[|]|] reached. apply at_an_end; [|eauto]. now intros b (t & [] & _) % back.
  - next success as [[|]|] turn; cbn [negb] in success.
    + next success as [[index c1]|] chosen. next success as [t|] picked. injection success as <- _.
      apply pick_in, forth in picked as (b & ? & ?). apply (by_choice _ _ _ _ _ b); cbn; eauto.
    + injection success as <- _. destruct (forth first) as (b & ? & _); [now left|].
      now apply (whatever_comes _ _ _ _ _ b).
Qed.

Notation marked_are P := (all_entries (fun (s : S) usable => usable = true -> P s)).

Lemma done_marked (P : S -> Prop) done : Forall P done ->
  forall m, marked_are P m ->
    marked_are P (fold_left (fun m s => put (state_keys g) s true m) done m).
Proof. induction 1; cbn; auto using put_true. Qed.

(* Without endless play: if the states that wait reach the goal, so do the open ones and the
   starts. *)
Fixpoint would_reach (starts : list S) (tasks : list (task S)) : Prop :=
  match tasks with
  | [] => Forall (forced false) starts
  | Visit states :: rest => Forall (forced false) states -> would_reach starts rest
  | Close s :: rest => forced false s /\ would_reach starts rest
  end.

Lemma force_reaches done starts c c' : force g chooses_at goal_at false f done starts c = Ok c' ->
  Forall (forced false) done -> Forall (forced false) starts.
Proof.
  intros success before. revert success.
  apply (loop_sound _ (fun '(tasks, m, _) => would_reach starts tasks /\ marked_are (forced false) m)
           (fun _ => Forall (forced false) starts)); [|split; [easy | now apply done_marked]].
  clear c c'. intros [[[|[[|s more]|s] tasks] m] c] t [open marks] success;
    cbn [force_step would_reach] in *.
  - now injection success as <-.
  - injection success as <-. auto.
  - next success as [[|]|] found.
    + injection success as <-.
      apply (look_up_true _ _ _ _ _ (proj1 mirrored) marks) in found; cbn; auto.
    + next success as [c1|] counted. next success as [[next c2]|] rests. injection success as <-.
      split; [|now apply put_true]. intro each. enough (forced false s) by (cbn; auto).
      intros a alike. apply (in_time _ _ _ _ _ (rests_on_sound _ _ _ _ _ rests alike)).
      rewrite Forall_forall in each. intros b (u & ? & ?). now apply (each u).
  - injection success as <-. split; [|apply put_true]; easy.
Qed.

(* With endless play: from each marked state the side can go on to one that is marked or waits. *)
Definition waits (tasks : list (task S)) (s : S) : Prop :=
  Exists (fun t => match t with Visit states => In s states | Close _ => False end) tasks.

Definition safe_among (met : S -> Prop) (a : A) : Prop :=
  avoids move side_chooses goal a \/ exists s, met s /\ like s a.

Definition closed (starts : list S) (marked met : S -> Prop) : Prop :=
  Forall met starts /\ forall s a, marked s -> like s a -> ensures (safe_among met) a.

Lemma closed_more starts marked (met met' : S -> Prop) :
  (forall s, met s -> met' s) -> closed starts marked met -> closed starts marked met'.
Proof.
  intros more [? each]. split; [now apply (Forall_impl _ more)|]. intros s a ? ?.
  apply (ensures_more _ _ _ (safe_among met)); [|eauto].
  intros b [?|(t & ? & ?)]; [left|right]; eauto.
Qed.

Definition would_avoid (starts : list S) '((tasks, m, _) : list (task S) * marks * cursor) : Prop :=
  exists marked : S -> Prop, marked_are marked m /\ (forall s, In (Close s) tasks -> marked s) /\
    closed starts marked (fun s => marked s \/ waits tasks s).

Lemma force_avoids done starts c c' : force g chooses_at goal_at true f done starts c = Ok c' ->
  Forall (forced true) done -> Forall (forced true) starts.
Proof.
  intros success before. revert success.
  apply (loop_sound _ (would_avoid starts) (fun _ => Forall (forced true) starts)); cycle 1.
  { exists (forced true). split; [now apply done_marked|]. split; [now intros s [|]|]. split.
    - apply Forall_forall. intros s ?. right. now left.
    - intros s a F ? % F % avoids_on. eapply ensures_more; [|eassumption]. now left. }
  clear c c'. intros [[[|first tasks] m] c] t (marked & marks & open & shut) success.
  { injection success as <-. apply closed_more with (met' := marked) in shut as [each onward];
      [|now intros s [?|? % Exists_nil]].
    revert each. apply Forall_impl. intros s ? a ?. exists (safe_among marked).
    split; [right; eauto|].
    intros b [? % avoids_on|(u & ? & ?)]; [|eauto]. eapply ensures_more; [|eassumption]. now left. }
  assert (still_open : forall s, In (Close s) tasks -> marked s) by auto using in_cons.
  unfold waits in shut. destruct first as [[|s more]|s]; cbn [force_step] in success.
  - injection success as <-. exists marked. do 2 (split; [easy|]). revert shut. apply closed_more.
    intro s. rewrite Exists_cons. cbn. tauto.
  - next success as [[|]|] found.
    + injection success as <-.
      apply (look_up_true _ _ _ _ _ (proj1 mirrored) marks) in found; [|easy].
      exists marked. split; [easy|]. split; [intros u [|]; [easy|auto]|]. revert shut.
      apply closed_more.
      intro u. unfold waits. rewrite !Exists_cons. cbn. intuition congruence.
    + next success as [c1|] counted. next success as [[next c2]|] rests. injection success as <-.
      exists (fun u => s = u \/ marked u). split; [|split].
      * apply put_true; [auto|]. revert marks. apply entries_weaken. auto.
      * intros u [|[[= ?]|[|]]]; auto; easy.
      * eapply closed_more in shut as [each onward]; [split; [exact each|]|].
        -- intros u a [<-|?] alike; [|eauto]. generalize (rests_on_sound _ _ _ _ _ rests alike).
           apply ensures_more. intros b (v & ? & ?). right. exists v.
           split; [right; now left | easy].
        -- intro u. unfold waits. rewrite !Exists_cons. cbn. tauto.
  - injection success as <-. exists marked. split; [apply put_true; auto using in_eq|].
    split; [easy|].
    revert shut. apply closed_more. intro u. rewrite Exists_cons. tauto.
Qed.

Lemma force_sound endless done starts c c' :
  force g chooses_at goal_at endless f done starts c = Ok c' ->
  Forall (forced endless) done -> Forall (forced endless) starts.
Proof. destruct endless; [apply force_avoids | apply force_reaches]. Qed.
End Game.

Section Wins.
Context {S A : Type} (g : arena S) (move : A -> A -> Prop) (like : S -> A -> Prop).
Hypothesis mirrored : mirrors g move like.

Let like_in_turn (s : S * bool) (a : A * bool) : Prop := like (fst s) (fst a) /\ snd s = snd a.

Definition won (misere endless : bool) :=
  forced (alternate move) like_in_turn snd (last_turn misere) endless.

Lemma force_wins_sound misere endless f done starts c c' :
  force_wins g misere endless f done starts c = Ok c' ->
  Forall (won misere endless) done -> Forall (won misere endless) starts.
Proof.
  apply force_sound; [|intros s a [_ ->]; unfold last_turn; congruence..].
  destruct mirrored as [same each]. split.
  - intros [s x] [t y] [? % eqb_prop ? % same] % andb_true_iff. cbn in *. congruence.
  - intros [s x] [a y] options [alike turn] success. cbn in *. subst. next success as [own|] listed.
    injection success as <-. destruct (each _ _ _ alike listed) as [forth back]. split.
    + intros ? (t & <- & (b & ? & ?) % forth) % in_map_iff. now exists (b, negb y).
    + intros [b z] [(t & ? & ?) % back turn]. cbn in turn. subst. exists (t, negb y).
      split; [apply in_map_iff; eauto | easy].
Qed.

Lemma won_holds misere endless s a first :
  won misere endless (s, first) -> like s a -> win_holds move misere endless a first.
Proof. intros W ?. now apply forces_outcome, W. Qed.
End Wins.
