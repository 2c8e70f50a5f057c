(* If [walk] succeeds, the position has the value, and the store stays true. Nothing is assumed of
   the choices or the advice. *)
From Coq Require Import Bool Arith Lia List Uint63.
From Gamecert Require Import Input Choices Bits Moves Split Store Walk.
From Gamecert Require Import InputFacts Sums BitFacts Worth SplitSound.
Import ListNotations.

Lemma is_among_spec a M : is_among a M = true -> exists b, In b M /\ removes a = removes b.
Proof.
  induction M as [|b M IH]; cbn [is_among In]; [easy|].
  intros [[_ ? % same_bits_eq] % andb_true_iff|(c & ? & ?) % IH] % orb_true_iff; eauto.
Qed.

Section Game.
Variables (all : list move) (hints : advice) (f : file).

Fixpoint true_store (s : store) : Prop :=
  match s with
  | Vacant => True
  | Entry key n s0 s1 s2 s3 =>
      worth_of all key = n /\ true_store s0 /\ true_store s1 /\ true_store s2 /\ true_store s3
  end.

Lemma look_up_true key n s : true_store s -> look_up key s = Some n -> worth_of all key = n.
Proof.
  unfold look_up. generalize (path_of key).
  induction s; cbn [look_along true_store]; intro path; [easy|].
  intros (entry & ? & ? & ? & ?). destruct same_bits eqn:same.
  - apply same_bits_eq in same. congruence.
  - repeat destruct (path >> 61 =? _)%uint63; eauto.
Qed.

Lemma put_true key n s : worth_of all key = n -> true_store s -> true_store (put key n s).
Proof.
  intro entry. unfold put. generalize (path_of key).
  induction s; cbn [put_along true_store]; intro path; [easy|].
  intros (? & ? & ? & ? & ?). repeat destruct (path >> 61 =? _)%uint63; cbn [true_store]; auto 6.
Qed.

Definition walks_truly (walk : walker) : Prop := forall position M n s c s' c',
  true_store s -> walk position M n s c = Ok (s', c') -> true_store s' /\ worth M = n.

Section Part.
Variables (walk : walker) (position : bits) (M : list move) (n : nat).
Hypothesis walk_sound : walks_truly walk.

Let refuted (a : move) : Prop := worth (left_by a M) <> n.

Lemma walk_lower_sound values : forall s c answered s' c',
  true_store s -> walk_lower f walk position M values s c = Ok (answered, s', c') ->
  true_store s' /\ incl answered M /\ map (fun a => worth (left_by a M)) answered = values.
Proof.
  induction values as [|h values IH]; cbn [walk_lower]; intros s c answered s' c' known success.
  - now injection success as <- <- _.
  - next success as [[index c1]|] chosen. next success as [a|] picked.
    next success as [[s2 c2]|] proved. next success as [[[rest s3] c3]|] later.
    injection success as <- <- _. apply pick_in in picked.
    apply walk_sound in proved as [known2 <-]; try easy.
    apply IH in later as (? & ? & <-); auto using incl_cons.
Qed.

Lemma reply_refutes a b : In b (left_by a M) -> worth (left_by b (left_by a M)) = n -> refuted a.
Proof.
  intros reply reached. unfold refuted. rewrite <- reached. now apply not_eq_sym, worth_changes.
Qed.

Lemma pair_rule a b : In a M -> blocks b a = false -> worth (left_by b (left_by a M)) = n ->
  refuted b.
Proof.
  intros legal free reached. apply (reply_refutes b a); [now apply in_left_by|].
  rewrite <- reached. apply worth_same. intro c. rewrite !in_left_by. tauto.
Qed.

Lemma walk_others_sound open : forall answered s c s' c',
  incl open M -> Forall refuted answered -> true_store s ->
  walk_others f walk position M n open answered s c = Ok (s', c') ->
  true_store s' /\ Forall refuted open.
Proof.
  induction open as [|a open IH]; cbn [walk_others];
    intros answered s c s' c' legal done known success.
  - now injection success as <- _.
  - apply incl_cons_inv in legal as [member legal]. rewrite Forall_cons_iff.
    enough (refuted a /\ true_store s' /\ Forall refuted open) by tauto.
    next success as [|] already.
    { split; [|eauto]. apply is_among_spec in already as (b & B & same).
      rewrite Forall_forall in done.
      unfold refuted, left_by. rewrite same. now apply done. }
    next success as [[index c1]|] chosen. next success as [b|] picked.
    + next success as [[s2 c2]|] proved. apply pick_in in picked.
      apply walk_sound in proved as [known2 reached]; try easy.
      split; [now apply (reply_refutes a b)|].
      destruct (blocks b a) eqn:free; apply IH in success; eauto using pair_rule.
    + next success as [h|] lower. next success as [[s2 c2]|] proved. apply pick_in, in_seq in lower.
      apply walk_sound in proved as [known2 reached]; try easy. split; [unfold refuted; lia | eauto].
Qed.

Lemma walk_part_sound s c s' c' :
  true_store s -> walk_part f walk position M n s c = Ok (s', c') -> true_store s' /\ worth M = n.
Proof.
  unfold walk_part. intros known success.
  next success as [c1|] counted. next success as [[[answered s2] c2]|] lower.
  apply walk_lower_sound in lower as (known2 & legal & values); try easy.
  apply walk_others_sound in success as [known3 each]; try easy.
  - split; [easy|]. apply worth_is; [|now apply Forall_forall].
    intros h below. assert (reached : In h (seq 0 n)) by (apply in_seq; lia).
    rewrite <- values in reached. apply in_map_iff in reached as (a & ? & ?). eauto.
  - apply Forall_forall. intros a reached % (in_map (fun a => worth (left_by a M))).
    rewrite values, in_seq in reached. unfold refuted. lia.
Qed.
End Part.

Lemma walk_parts_sound walk parts : walks_truly walk -> Forall (complete all) parts ->
  forall n s c s' c', true_store s -> walk_parts f walk parts n s c = Ok (s', c') ->
  true_store s' /\ total all parts = n.
Proof.
  intro sound. induction 1 as [|p rest whole _ IH]; cbn [walk_parts total]; intros * known success.
  { next success as [|] zero. injection success as <- _. now apply Nat.eqb_eq in zero. }
  next success as [v|] recalled.
  - apply look_up_true in recalled as ->; try easy. apply IH in success as [? ->]; [|easy].
    now rewrite Nat.lxor_comm, xor_twice.
  - next success as [[v c1]|] given. next success as [[s2 c2]|] proved.
    apply walk_part_sound in proved as [known2 valued]; try easy. rewrite whole in valued.
    apply IH in success as [? ->]; [|now apply put_true].
    unfold worth_of. now rewrite valued, Nat.lxor_comm, xor_twice.
Qed.

Lemma walk_sound depth : walks_truly (walk all hints f depth).
Proof.
  induction depth as [|depth IH]; intros position M n s c s' c' known success; [easy|].
  cbn [walk] in success. next success as [[lone parts]|] taken.
  apply split_up_sound in taken as [listed ->].
  apply walk_parts_sound in success as [? ->]; auto using xor_twice.
Qed.
End Game.
