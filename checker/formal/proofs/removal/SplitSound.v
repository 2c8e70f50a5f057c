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
  holds s x \/ (exists a, In a M /\ holds (of a) x) ->
    holds (fold_left (fun s a => join s (of a)) M s) x.
Proof.
  induction M as [|b M IH]; cbn; intro s; [now intros [?|(a & [] & _)]|].
  intro found. apply IH. rewrite member_join. destruct found as [?|(a & [<-|?] & ?)]; eauto.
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

Section Game.
Variables (all : list move) (hints : advice).

Definition worth_of (key : bits) : nat := worth (legal_in key all).
Definition complete (p : part) : Prop := part_moves p = legal_in (key p) all.

Fixpoint total (parts : list part) : nat :=
  match parts with [] => 0 | p :: rest => worth_of (key p) ⊕ total rest end.

Lemma toggle_sound new parts : complete new -> Forall complete parts ->
  Forall complete (toggle new parts) /\ total (toggle new parts) = worth_of (key new) ⊕ total parts.
Proof.
  intro. induction 1 as [|p rest ? ? [? IH]]; cbn [toggle]; [auto|].
  destruct same_bits eqn:same; [|destruct comes_before]; (split; [auto|]); cbn [total]; [|easy|].
  - apply same_bits_eq in same as ->.
    now rewrite <- Nat.lxor_assoc, Nat.lxor_nilpotent, Nat.lxor_0_l.
  - now rewrite IH, <- !Nat.lxor_assoc, (Nat.lxor_comm (worth_of (key p))).
Qed.

Lemma normal_form_sound members M p :
  normal_form all hints members (bits_of members) M = Ok p ->
    complete p /\ worth M = worth_of (key p).
Proof.
  unfold normal_form. intro success. next success as [image|] distinct. next success as [|] kept.
  injection success as <-. split; [easy|]. apply orb_true_iff in kept as [same|kept].
  - now apply same_moves_worth.
  - exact (keeps_worth _ _ _ distinct _ eq_refl _ _ kept).
Qed.

Lemma take_apart_sound pieces : forall M odd parts odd' parts',
  take_apart all hints pieces M odd parts = Ok (odd', parts') -> Forall complete parts ->
  Forall complete parts' /\ worth M ⊕ (Nat.b2n odd ⊕ total parts) = Nat.b2n odd' ⊕ total parts'.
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
  - next success as [new|] formed. apply normal_form_sound in formed as [whole ->].
    destruct (toggle_sound _ _ whole listed) as [? added].
    apply IH in success as [? <-]; [|easy]. split; [easy|]. f_equal.
    now rewrite added, <- !Nat.lxor_assoc, (Nat.lxor_comm (Nat.b2n odd)).
Qed.

Lemma split_up_sound position M known parts : split_up all hints position M = Ok (known, parts) ->
  Forall complete parts /\ worth M = total parts ⊕ known.
Proof.
  unfold split_up. intro success. next success as [N|] spared. next success as [[odd found]|] taken.
  injection success as <- <-. apply drop_spare_sound in spared as ->.
  apply take_apart_sound in taken as [? same]; [|easy]. split; [easy|].
  rewrite Nat.lxor_comm, <- same. symmetry. apply Nat.lxor_0_r.
Qed.
End Game.
