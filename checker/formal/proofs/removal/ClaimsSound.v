(* If [verify_removal] succeeds and the facts that it may cite are true, so is the new one. *)
From Coq Require Import Bool Arith List.
From Gamecert Require Import Statement RemovalStatement Input Header Citations Bits Moves Split.
From Gamecert Require Import Store.
From Gamecert Require Import Walk Listing Setup Claims InputFacts Sums Worth SplitSound WalkSound.
From Gamecert Require Import SetupSound.
Import ListNotations.

(* What a file that cites the claim relies on. *)
Definition valued_after (position : bits) (M : list move) (c : claim) : Prop :=
  forall line n picks position' reached, c = ValueClaim line n ->
  follow_line position M line = Ok (picks, position', reached) -> worth reached = small_nat n.

Definition true_removal_fact (x : fact removal_statement) : Prop :=
  removal_holds (about x) /\
  forall all position M, moves_of_game (rules (about x)) = Ok all ->
    start_of (items_of (rules (about x))) all (other_start (about x)) = (position, M) ->
    valued_after position M (proved x).

Section Game.
Variables (all : list move) (hints : advice) (position : bits) (M : list move).

Lemma assume_value_sound c s s' : assume_value all hints position M c s = Ok s' ->
  valued_after position M c -> true_store all s -> true_store all s'.
Proof.
  intros success cited known. destruct c as [line n| |]; try easy. unfold assume_value in success.
  next success as [[[picks there] reached]|] followed. next success as [[lone parts]|] taken.
  destruct parts as [|only [|]]; try easy. next success as [|] fresh. injection success as <-.
  apply put_true; [|easy]. apply split_up_sound in taken as [_ same].
  rewrite <- (cited _ _ _ _ _ eq_refl followed), same, xor_twice. symmetry. apply Nat.lxor_0_r.
Qed.

Lemma assume_values_sound usable citations :
  (forall x, In x usable -> valued_after position M (proved x)) ->
  forall s s', assume_values all hints position M usable citations s = Ok s' ->
  true_store all s -> true_store all s'.
Proof.
  intro cited. induction citations as [|citation rest IH]; cbn [assume_values];
    intros s s' success known.
  - now injection success as <-.
  - next success as [|] supported. next success as [s1|] assumed.
    apply existsb_exists in supported as (x & member & [_ same % same_claim_eq] % andb_true_iff).
    rewrite <- same in assumed. eauto using assume_value_sound.
Qed.

Lemma walk_claim_sound f cl s c picks o c' :
  walk_claim all hints position M f cl s c = Ok (picks, o, c') -> true_store all s ->
  valued_after position M cl /\
  exists line there reached,
    follow_line position M line = Ok (picks, there, reached) /\ agrees o reached.
Proof.
  unfold walk_claim. generalize 257. intros depth success known.
  destruct cl as [line n|line|]; [| |easy]; next success as [[[made there] reached]|] followed.
  - next success as [|] small. next success as [[s1 c1]|] proved. injection success as <- <- _.
    apply walk_sound in proved as [_ valued]; [|easy].
    split; [unfold valued_after; congruence | eauto].
  - next success as [[index c1]|] chosen. next success as [a|] picked.
    next success as [[s2 c2]|] proved. injection success as <- <- _.
    apply walk_sound in proved as [_ zero]; [|easy]. split; [easy|]. exists line, there, reached.
    split; [easy|]. cbn. rewrite <- zero. eauto using not_eq_sym, worth_changes, pick_in.
Qed.
End Game.

Lemma verify_removal_sound advise known f h x :
  Forall true_removal_fact known -> verify_removal advise known f h = Ok x -> true_removal_fact x.
Proof.
  unfold verify_removal. rewrite Forall_forall. intros earlier success.
  next success as [named|] spelled. next success as [all|] built. next success as [given|] standing.
  apply (start_stands _ _ built) in standing. next success as [|] limited.
  next success as [position M] started. next success as [s|] seeded.
  next success as [[[picks o] c]|] claimed. next success as [|] finished. injection success as <-.
  apply assume_values_sound in seeded; [| |easy].
  - apply walk_claim_sound in claimed as (valued & line & there & reached & followed & agreed);
      [|easy]. split.
    + exact (follow_line_sound _ _ built _ _ _ _ _ _ _ _ followed standing agreed).
    + cbn [about rules other_start proved]. rewrite built. intros ? ? ? [= <-].
      rewrite started. now intros [= <- <-].
  - intros x [member same] % filter_In. destruct same_setup as [[= <- <-]|]; [|easy].
    destruct (assumed h); [easy|]. now apply (earlier x member) with (all := all).
Qed.
