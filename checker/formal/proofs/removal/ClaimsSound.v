(* If [verify_removal] succeeds and the facts that it may cite are true, so is the new one. *)
From Coq Require Import Bool Arith NArith List.
From Gamecert Require Import Statement Removal RemovalStatement Input Header Citations Bits Moves.
From Gamecert Require Import Split Store Walk Listing Setup Items Claims Run InputFacts RunSound.
From Gamecert Require Import Sums Worth SplitSound WalkSound ListingSound SetupSound ItemsSound.
Import ListNotations.

(* What a file that cites the claim relies on. *)
Definition valued_after (start : layout) (c : claim) : Prop :=
  forall line n picks reached, c = ValueClaim line n ->
  follow_line start line = Ok (picks, reached) -> worth (legal reached) = N.to_nat (to_N n).

Definition true_removal_fact (x : fact removal_statement) : Prop :=
  removal_holds (about x) /\ forall all start,
  first_position (rules (about x)) (other_start (about x)) = Ok (all, start) ->
    valued_after start (proved x).

Lemma follow_complete all line : forall p picks reached,
  follow_line p line = Ok (picks, reached) -> complete all p -> complete all reached.
Proof.
  induction line as [|index line IH]; cbn [follow_line]; intros p picks reached success;
    [now injection success as _ <-|].
  next success as [a|] picked. next success as [[rest last]|] followed. injection success as _ <-.
  eauto using play_complete.
Qed.

Section Game.
Variables (advise : adviser) (named : family) (all : list move) (start : layout).
Notation g := (items_walk advise named all).
Notation true_memory := (true_memory g (complete all) worth_is_of).

Lemma assume_sound usable citation m m' :
  assume g start usable citation m = Ok m' -> complete all start ->
  (forall x, In x usable -> valued_after start (proved x)) -> true_memory m -> true_memory m'.
Proof.
  unfold assume. intros success whole cited known. next success as [|] supported.
  apply existsb_exists in supported
    as (x & right % cited & [_ same % same_claim_eq] % andb_true_iff).
  rewrite same in right. destruct (fst citation) as [line n| |]; try easy.
  next success as [[picks reached]|] followed. next success as [[lone parts]|] taken.
  destruct parts as [|only [|]]; try easy. next success as [|] fresh. injection success as <-.
  apply items_split in taken as [? % Forall_inv sum]; [|eauto using follow_complete].
  apply remember_true; try easy.
  rewrite <- (right _ _ _ _ eq_refl followed), sum, xor_twice. symmetry. apply Nat.lxor_0_r.
Qed.
End Game.

Lemma first_position_sound named given all start : first_position named given = Ok (all, start) ->
  moves_of_game named = Ok all /\ complete all start /\
  stands named all (legal start)
    match given with Some given => fun x => In x given | None => initial (game_of named) end.
Proof.
  unfold first_position. intro success. next success as [moves|] built. next success as [s|] started.
  injection success as <- <-. do 2 (split; [easy|]). apply (start_stands _ _ built _ _ _ started).
  destruct given; [easy | apply listing_is_game].
Qed.

Lemma verify_removal_sound games advise known f h x :
  Forall true_removal_fact known -> verify_removal games advise known f h = Ok x ->
    true_removal_fact x.
Proof.
  unfold verify_removal. rewrite Forall_forall. intros earlier success.
  next success as [named|] spelled. next success as [given|] listed.
  next success as [[all start]|] started.
  next success as [c|] limited. next success as [m|] seeded. next success as [[line value]|] asked.
  next success as [[picks reached]|] followed. next success as [[m' c']|] walked.
  next success as [|] finished.
  injection success as <-.
  destruct (first_position_sound _ _ _ _ started) as (built & whole & standing).
  apply (walk_claim_sound _ _ _ (items_walk_sound _ _ _)) in walked as [_ right];
    [split | eauto using follow_complete |].
  - apply (follow_line_sound _ _ built _ _ _ _ _ _ followed standing).
    destruct value; [exact right | exact (move_to_differs _ _ _ _ _ right)].
  - cbn [about rules other_start proved]. rewrite started. intros ? ? [= <- <-] ? ? ? ? same.
    rewrite same in asked. injection asked as <- <-. rewrite followed. now intros [= _ <-].
  - refine (proj1 (for_each_sound _ (true_memory _ _ _) (fun _ => True) _ _ Vacant _ I seeded)).
    intros citation s s' _ ? assumed_it. split; [|easy].
    apply (assume_sound _ _ _ _ _ _ _ _ assumed_it); try easy.
    intros x [member same] % filter_In. destruct same_setup as [[= <- <-]|]; [|easy].
    destruct (assumed h); [easy|]. now apply (earlier x member) with (all := all).
Qed.

Lemma run_is_true games advise files s :
  In (Ok s) (run (verify_removal games advise) files) -> removal_holds s.
Proof. apply (run_holds _ _ true_removal_fact); [now intros x [] | apply verify_removal_sound]. Qed.
