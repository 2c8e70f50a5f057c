(* Lists of moves stand for the positions of Removal.v, and have their values. *)
From Coq Require Import Bool NArith Lia List.
From Gamecert Require Import Statement Impartial Removal RemovalStatement Input Bits Moves Text.
From Gamecert Require Import Listing Setup InputFacts Grundy BitFacts Worth ListingSound.
Import ListNotations.

Definition picked_by (a : move) : list N := fst (listed a).
Definition also_taken (a : move) : list N := snd (listed a).

Definition made_from (all : list N) (a : move) : Prop :=
  incl (picked_by a ++ also_taken a) all /\
  needed a = map (place all) (picked_by a) /\ others a = map (place all) (also_taken a).

Lemma all_in all numbers : forallb (is_in all) numbers = true -> incl numbers all.
Proof. rewrite forallb_forall. intros each x ?. now apply is_in_spec, each. Qed.

Lemma make_moves_spec all listing : forall number moves, make_moves all number listing = Ok moves ->
  map listed moves = listing /\ Forall (made_from all) moves.
Proof.
  induction listing as [|[picked also] rest IH]; cbn [make_moves]; intros number moves success.
  { now injection success as <-. }
  next success as [|] named. next success as [a|] made. next success as [later|] more.
  injection success as <-. apply IH in more as [<- ?]. apply all_in in named.
  unfold make_move in made. destruct bool_dec; [|easy]. injection made as <-. split; [easy|].
  now constructor.
Qed.

Definition agrees (o : outcome) (M : list move) : Prop :=
  match o with Win => worth M <> 0 | Value n => worth M = n end.

Section Game.
Variables (named : family) (moves : list move).
Hypothesis built : moves_of_game named = Ok moves.
Let all := items_of named.
Let g := game_of named.

Lemma built_spec : (exists s, distinct_images (place all) all nothing = Some s) /\
  map listed moves = listing_of named /\ forall a, In a moves -> made_from all a.
Proof.
  pose proof built as success. unfold moves_of_game in success. next success as [s|] distinct.
  apply make_moves_spec in success. rewrite Forall_forall in success. eauto.
Qed.

Lemma overlap_places gone a : In a moves -> incl gone all ->
  overlap (bits_of (map (place all) gone)) (needs a) = false <-> forall x, In x (picked_by a) ->
    ~ In x gone.
Proof.
  destruct built_spec as ([s (members & _ & injective) % distinct_images_spec] & _ & made).
  intros ([inside _] % incl_app_inv & same & _) % made known.
  rewrite <- not_true_iff_false, overlap_spec, needs_are, same. setoid_rewrite member_bits_of. split.
  - intros none x ? ?. apply none. exists (place all x).
    assert (range : holds s (place all x)) by (apply members; auto using in_map).
    apply member_in_range in range. auto using in_map.
  - intros none (i & [(x & <- & X) % in_map_iff _] & [(y & equal & Y) % in_map_iff _]).
    apply injective in equal as ->; auto. now apply (none x).
Qed.

Lemma blocks_spec a b : In a moves -> In b moves ->
  blocks a b = false <-> forall x, In x (picked_by b) -> ~ In x (picked_by a ++ also_taken a).
Proof.
  intros (inside & same & also) % built_spec B. rewrite <- overlap_places by easy.
  unfold blocks. rewrite <- !not_true_iff_false, !overlap_spec, removes_are, (needs_are a), same,
    also, map_app.
  setoid_rewrite member_join. setoid_rewrite member_bits_of. setoid_rewrite in_app_iff.
  split; intros none (i & ?); apply none; exists i; tauto.
Qed.

Definition stands (M : list move) (p : items) : Prop :=
  (forall x, p x -> In x all) /\ forall a, In a M <-> In a moves /\ forall x, In x (picked_by a) ->
    p x.

Lemma stands_after M p a (goes : items) : stands M p -> In a M ->
  (forall x, In x all -> goes x <-> In x (also_taken a)) ->
  stands (left_by a M) (fun x => p x /\ ~ In x (picked_by a) /\ ~ goes x).
Proof.
  intros [inside legal] [A _] % legal same. split; [now intros x [? % inside _]|].
  intro b. rewrite in_left_by, legal. split.
  - intros [[B present] free]. split; [easy|]. intros x X. rewrite blocks_spec in free by easy.
    specialize (free x X). rewrite in_app_iff in free. rewrite same; auto 6.
  - intros [B left]. split; [split; [easy | now intros x ? % left]|]. apply blocks_spec; try easy.
    intros x (P & ?) % left. rewrite in_app_iff, <- same by auto. tauto.
Qed.

Lemma move_sound M p a : stands M p -> In a M ->
  exists q, plays g (picked_by a) p q /\ stands (left_by a M) q.
Proof.
  intros standing legal. destruct (proj1 (proj2 standing a) legal) as [A present].
  destruct (listing_is_game named) as (_ & sound & _), built_spec as (_ & same & _).
  destruct (sound (picked_by a) (also_taken a)) as (goes & rule & agree).
  { unfold picked_by, also_taken. rewrite <- surjective_pairing, <- same. now apply in_map. }
  eexists. split; [constructor; [exact rule | now apply Forall_forall] | now apply stands_after].
Qed.

Lemma move_complete M p q : stands M p -> leads_to g p q ->
  exists a, In a M /\ stands (left_by a M) q.
Proof.
  intros standing [picked [goes rule present]]. rewrite Forall_forall in present.
  destruct (listing_is_game named) as (_ & _ & complete), built_spec as (_ & same & _).
  destruct (complete _ _ rule) as (also & member & agree);
    [intros x ?; now apply standing, present|].
  rewrite <- same in member. apply in_map_iff in member as (a & is & A).
  assert (picked = picked_by a /\ also = also_taken a) as [-> ->] by (unfold picked_by, also_taken;
    now rewrite is).
  assert (In a M) by now apply standing. exists a. auto using stands_after.
Qed.

Lemma stands_value M p : stands M p -> has_value (leads_to g) p (worth M).
Proof.
  apply (value_carries step (leads_to g) stands); [| |apply worth_spec]; clear M p.
  - intros M p ? standing (a & (q & ? & ?) % (move_sound _ _ _ standing) & ->). unfold leads_to.
    eauto.
  - intros M p q standing (a & ? & ?) % (move_complete _ _ _ standing). unfold step. eauto.
Qed.

Lemma follow_line_sound line : forall start p picks reached o,
  follow_line start line = Ok (picks, reached) -> stands (legal start) p ->
  agrees o (legal reached) -> true_after g p picks o.
Proof.
  induction line as [|index line IH]; cbn [follow_line]; intros * success standing agreed.
  - injection success as <- <-. apply stands_value in standing.
    pose proof (value_says_who_wins _ _ _ standing).
    destruct o as [|[|n]]; cbn in *; [now destruct worth | now rewrite agreed in *..].
  - next success as [a|] picked. next success as [[rest last]|] followed.
    injection success as <- <-.
    destruct (move_sound _ _ _ standing (pick_in _ _ _ picked)) as (q & ? & ?). cbn. eauto.
Qed.

Lemma start_stands given s (p : items) :
  start_of all given = Ok s -> (forall x, p x <-> In x given) ->
  stands (legal_in s moves) p.
Proof.
  unfold start_of. intros success same. next success as [|] inside. injection success as <-.
  apply all_in in inside. split; [intros x ? % same; auto|]. intro a. rewrite in_legal.
  destruct built_spec as ([image (members & _ & injective) % distinct_images_spec] & _ & made).
  assert (range : forall x, In x all -> in_range (place all x)).
  { intros x ?. apply (member_in_range image), members. auto using in_map. }
  split; intros [A each]; (split; [easy|]); revert each;
    destruct (made a A) as ([known _] % incl_app_inv & places & _); rewrite needs_are, places;
    setoid_rewrite member_bits_of; intro each.
  - intros x X. destruct (each (place all x)) as [(y & equal & ?) % in_map_iff _];
      [auto using in_map|].
    apply same. apply injective in equal as <-; auto.
  - intros i [(x & <- & ? % each % same) % in_map_iff ?]. auto using in_map.
Qed.

Lemma stands_alike M N p : (forall a, In a M <-> In a N) -> stands M p -> stands N p.
Proof. intros same [? listed]. split; [easy|]. intro a. now rewrite <- same. Qed.
End Game.
