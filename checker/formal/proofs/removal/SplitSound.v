(* Whatever the advice, the value of a position is the XOR of what [split_up] returns. *)
From Coq Require Import Bool Arith List.
From Gamecert Require Import Input Bits Moves Renaming Split InputFacts Sums BitFacts Worth.
From Gamecert Require Import RenamingSound.
Import ListNotations.

Lemma drop_spare_sound spare : forall M N, drop_spare spare M = Ok N -> worth M = worth N.
Proof.
  induction spare as [|x rest IH]; cbn [drop_spare]; intros M N success; [congruence|].
  next success as [|] replaced. apply IH in success as <-. rewrite forallb_forall in replaced.
  apply worth_without_spare with (spare := needing (insert x nothing) M);
    auto using needing_or_avoiding, needing_one.
  intros a (b & B & [_ same] % andb_true_iff) % replaced % existsb_exists. exists b. split; [easy|].
  rewrite forallb_forall in same. intros c [? % eqb_prop implied] % same % andb_true_iff.
  split; [easy|]. intro blocked. now rewrite blocked in implied.
Qed.

Lemma gathered (of : move -> bits) M x : forall s,
  holds (fold_left (fun s a => join s (of a)) M s) x <-> holds s x \/ exists a, In a M /\
    holds (of a) x.
Proof.
  setoid_rewrite <- Exists_exists. induction M as [|b M IH]; cbn; intro s.
  - rewrite Exists_nil. tauto.
  - rewrite IH, member_join, Exists_cons. tauto.
Qed.

Lemma no_blocking P Q a b : overlap (all_removes P nothing) (all_needs Q nothing) = false ->
  In a P -> In b Q -> blocks a b = false.
Proof.
  unfold blocks. rewrite <- !not_true_iff_false, !overlap_spec. intros none A B (x & ? & ?).
  apply none. exists x. split; [apply (gathered removes) | apply (gathered needs)]; eauto.
Qed.

Lemma independent_sum s M : independent (needing s M) (avoiding s M) = true ->
  worth M = worth (needing s M) ⊕ worth (avoiding s M).
Proof.
  intro apart. apply worth_sum. split; [apply needing_or_avoiding|]. intros a b A B.
  destruct (avoiding s M); [easy|].
  apply andb_true_iff in apart as [? % negb_true_iff ? % negb_true_iff].
  eauto using no_blocking.
Qed.

Fixpoint total_worth (parts : list layout) : nat :=
  match parts with [] => 0 | p :: rest => worth (legal p) ⊕ total_worth rest end.

(* The layout lists just the moves that its items allow. *)
Definition complete (all : list move) (p : layout) : Prop :=
  forall a, In a (legal p) <-> In a (legal_in (present p) all).

Definition splits_truly (all : list move) (split : layout -> result (nat * list layout)) : Prop :=
  forall p known parts, complete all p -> split p = Ok (known, parts) ->
  Forall (complete all) parts /\ worth (legal p) = total_worth parts ⊕ known.

Section Game.
Variables (all : list move) (hints : advice).

Definition worth_of (key : bits) : nat := worth (legal_in key all).
Let whole (p : part) : Prop := legal (part_layout p) = legal_in (key p) all.

Fixpoint xor_all (parts : list part) : nat :=
  match parts with [] => 0 | p :: rest => worth_of (key p) ⊕ xor_all rest end.

Lemma toggle_sound new parts : whole new -> Forall whole parts ->
  Forall whole (toggle new parts) /\ xor_all (toggle new parts) = worth_of (key new) ⊕ xor_all parts.
Proof.
  intro. induction 1 as [|p rest ? ? [? IH]]; cbn [toggle]; [auto|].
  destruct same_bits eqn:same; [|destruct comes_before]; (split; [auto|]); cbn [xor_all]; [|easy|].
  - apply same_bits_eq in same as ->.
    now rewrite <- Nat.lxor_assoc, Nat.lxor_nilpotent, Nat.lxor_0_l.
  - now rewrite IH, <- !Nat.lxor_assoc, (Nat.lxor_comm (worth_of (key p))).
Qed.

Lemma normal_form_sound members M p :
  normal_form all hints members (bits_of members) M = Ok p ->
    whole p /\ worth M = worth_of (key p).
Proof.
  unfold normal_form. intro success. next success as [image|] distinct. next success as [|] kept.
  injection success as <-. split; [easy|]. apply orb_true_iff in kept as [same|kept].
  - now apply same_moves_worth.
  - exact (keeps_worth _ _ _ distinct _ eq_refl _ _ kept).
Qed.

Lemma take_apart_sound pieces : forall M odd parts odd' parts',
  take_apart all hints pieces M odd parts = Ok (odd', parts') -> Forall whole parts ->
  Forall whole parts' /\ worth M ⊕ (Nat.b2n odd ⊕ xor_all parts) = Nat.b2n odd' ⊕ xor_all parts'.
Proof.
  induction pieces as [|members rest IH]; cbn [take_apart]; intros * success listed.
  { destruct M; [|easy]. injection success as <- <-. now rewrite worth_none, Nat.lxor_0_l. }
  next success as [|] apart.
  rewrite (independent_sum _ _ apart), (Nat.lxor_comm (worth (needing _ _))), Nat.lxor_assoc.
  next success as [|] lone.
  - apply IH in success as [? <-]; [|easy]. split; [easy|]. f_equal.
    destruct members as [|x [|]]; try easy. pose proof (needing_one x M) as one.
    change (insert x nothing) with (bits_of [x]) in one. destruct (needing _ _) as [|a]; [easy|].
    rewrite (worth_one _ a one), <- Nat.lxor_assoc by now left. now destruct odd.
  - next success as [new|] formed. apply normal_form_sound in formed as [W ->].
    destruct (toggle_sound _ _ W listed) as [? added].
    apply IH in success as [? <-]; [|easy]. split; [easy|]. f_equal.
    now rewrite added, <- !Nat.lxor_assoc, (Nat.lxor_comm (Nat.b2n odd)).
Qed.

Lemma split_up_sound : splits_truly all (split_up all hints).
Proof.
  unfold split_up. intros p known parts _ success.
  next success as [N|] spared. next success as [[odd found]|] taken.
  injection success as <- <-. apply drop_spare_sound in spared as ->.
  apply take_apart_sound in taken as [each same]; [|easy]. cbn in same. rewrite Nat.lxor_0_r in same.
  rewrite same, Nat.lxor_comm, Forall_map. split.
  - revert each. apply Forall_impl. intros q W a. now rewrite W.
  - f_equal. clear -each. induction each as [|q rest W _ IH]; cbn; now rewrite ?W, ?IH.
Qed.
End Game.

(* Lone moves *)

Definition meet_in (shared : bits) (a b : move) : Prop :=
  forall x, holds (removes a) x -> holds (removes b) x -> holds shared x.

Lemma shared_items_spec M : forall used shared, let found := shared_items M used shared in
  (forall x, holds shared x -> holds found x) /\
  Forall (fun a => forall x, holds used x -> holds (removes a) x -> holds found x) M /\
  ForallOrdPairs (meet_in found) M.
Proof.
  induction M as [|a M IH]; cbn [shared_items]; intros used shared;
    [repeat split; auto using FOP_nil|].
  destruct (IH (join used (removes a)) (join shared (both used (removes a))))
    as (kept & later & pairs).
  setoid_rewrite member_join in kept. setoid_rewrite member_both in kept.
  split; [auto|]. split; constructor; auto; revert later; apply Forall_impl;
    intros b each x ?; apply each, member_join; auto.
Qed.

Lemma lone_apart shared a b :
  overlap shared (removes a) = false -> meet_in shared a b \/ meet_in shared b a ->
  blocks a b = false /\ blocks b a = false.
Proof.
  unfold blocks, meet_in. rewrite <- !not_true_iff_false, !overlap_spec.
  intros lone met.
  split; intros (x & ? & ? % needs_removed); apply lone; exists x; destruct met; auto.
Qed.

Lemma drop_lone_kept shared M a :
  In a (snd (drop_lone shared M)) <-> In a M /\ overlap shared (removes a) = true.
Proof.
  induction M as [|b M IH]; cbn; [tauto|]. destruct drop_lone, (overlap shared (removes b)) eqn:hit;
    cbn in *; rewrite IH; intuition congruence.
Qed.

Lemma drop_lone_worth shared M : ForallOrdPairs (meet_in shared) M ->
  forall passed, (forall a b, In a passed -> In b M -> meet_in shared a b) ->
  worth (passed ++ M) = worth (passed ++ snd (drop_lone shared M)) ⊕ Nat.b2n
    (fst (drop_lone shared M)).
Proof.
  induction 1 as [|a M later _ IH]; intros passed before; [symmetry; apply Nat.lxor_0_r|].
  rewrite Forall_forall in later. cbn [drop_lone]. destruct drop_lone as [odd kept].
  destruct overlap eqn:lone; cbn [fst snd] in *.
  - specialize (IH (passed ++ [a])). rewrite <- !app_assoc in IH. apply IH.
    intros b c [?|[<-|[]]] % in_app_iff ?; auto using in_cons.
  - rewrite (worth_sum _ (passed ++ M) [a]), IH, (worth_one [a] a), Nat.lxor_assoc;
      auto using in_eq, in_cons.
    + now destruct odd.
    + intros b c [<-|[]] [<-|[]]. apply blocks_itself.
    + split; [intro; rewrite !in_app_iff; cbn; tauto|].
      intros b c [?|?] % in_app_iff [<-|[]]; apply and_comm, (lone_apart shared); auto using in_eq.
Qed.

Lemma split_lone_sound all : splits_truly all split_lone.
Proof.
  unfold split_lone. intros [s M] known parts listed. unfold complete in listed.
  cbn [legal present] in *.
  destruct (shared_items_spec M nothing nothing) as (_ & _ & pairs). revert pairs.
  generalize (shared_items M nothing nothing). intros shared pairs.
  pose proof (drop_lone_worth _ _ pairs []) as same. pose proof (drop_lone_kept shared M) as members.
  destruct drop_lone as [odd kept]. cbn [app fst snd] in *. rewrite same by easy. intros [= <- <-].
  assert (whole : complete all {| present := all_needs kept nothing; legal := kept |}).
  { intro a. cbn. rewrite in_legal. setoid_rewrite (gathered needs). setoid_rewrite member_nothing.
    setoid_rewrite in_legal in listed. split; [intro A; split; [now apply listed, members | eauto]|].
    intros [? inside]. assert (A : In a M).
    { apply listed. split; [easy|].
      intros x [|(b & [[_ ?] % listed _] % members & ?)] % inside; [easy|auto]. }
    destruct (proj1 (overlap_spec _ _) (needs_something a)) as (x & X & _).
    destruct (inside x X) as [|(b & B & ?)]; [easy|].
    destruct (ForallOrdPairs_In pairs a b) as [->|met]; [easy | now apply members | easy |].
    apply members. split; [easy|]. apply overlap_spec. exists x.
    destruct met; auto using needs_removed. }
  destruct kept; cbn [total_worth legal]; [now rewrite worth_none | rewrite Nat.lxor_0_r; auto].
Qed.
