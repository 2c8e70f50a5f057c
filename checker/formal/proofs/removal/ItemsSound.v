(* Both walks are sound for a game that removes items. *)
From Coq Require Import Bool Arith NArith Lia List.
From Gamecert Require Import Impartial Removal RemovalStatement SectionStatement Input Store Walk.
From Gamecert Require Import Force Bits Moves Split Listing Setup Items InputFacts Grundy Sums.
From Gamecert Require Import Outcomes WalkSound ForceSound MultisetSound BitFacts Worth SplitSound.
From Gamecert Require Import SetupSound.
Import ListNotations.

Lemma play_complete all p a : complete all p -> complete all (play p a).
Proof.
  intros whole b. cbn. rewrite in_left_by, (whole b), !in_legal. unfold minus, blocks.
  rewrite <- not_true_iff_false, overlap_spec. setoid_rewrite member_both.
  setoid_rewrite member_complement.
  split; [intros [[? ?] free] | intros [? left]]; repeat split; eauto using member_in_range.
  - now intros x ? % left.
  - now intros (x & ? & ? % left).
Qed.

Definition worth_is_of (p : layout) (n : nat) : Prop := worth (legal p) = n.

Section Game.
Variables (advise : adviser) (named : family) (all : list move).
Notation g := (items_walk advise named all).

Lemma items_split : splits_truly all (split g).
Proof. destruct named; first [apply split_lone_sound | apply split_up_sound]. Qed.

Lemma move_to_differs q n : has_move_to g worth_is_of q n -> worth (legal q) <> n.
Proof. intros (M & b & [= <-] & ? & <-). now apply not_eq_sym, worth_changes. Qed.

Lemma items_walk_sound : sound_walk g (complete all) worth_is_of.
Proof.
  split.
  - exact same_bits_eq.
  - intros. now apply play_complete.
  - intros p q n P Q same <-. apply worth_same. intro a. cbn in same. now rewrite (P a), (Q a), same.
  - intros p known parts P [? sum] % items_split; [|easy]. split; [easy|]. intros n all_valued.
    unfold worth_is_of. rewrite sum. f_equal. clear -all_valued.
    induction all_valued; cbn; congruence.
  - intros p M n _ [= <-] lower others. apply worth_is; [exact lower|].
    intros a [(h & ? & <-)|? % move_to_differs] % others; easy.
  - intros p a M. cbn [is_among after items_walk].
    induction M as [|b M IH]; cbn [is_answered In]; [easy|].
    intros [[_ same % same_bits_eq] % andb_true_iff|(c & ? & ?) % IH] % orb_true_iff; [|eauto].
    exists b. unfold play, left_by. rewrite same. auto.
  - intros p M a b n [= <-] ? free % negb_true_iff <-. right. exists (left_by b (legal p)), a.
    repeat split; [now apply in_left_by|]. apply worth_same. intro c.
    cbn [legal after items_walk play].
    rewrite !in_left_by. tauto.
Qed.

Hypothesis built : moves_of_game named = Ok all.
Notation leads_to := (leads_to (game_of named)).

Let like (s : bits) : items -> Prop := stands named all (legal_in s all).

Lemma trimmed_like p q : complete all p -> stands named all (legal p) q -> like (trimmed named p) q.
Proof.
  intro whole. apply stands_alike.
  assert (forall a, In a (legal p) <->
    In a (legal_in (both (present p) (all_removes (legal p) nothing)) all));
    [|now destruct named].
  intro a. rewrite in_legal. setoid_rewrite member_both. setoid_rewrite (gathered removes). split.
  - intro A. destruct (proj1 (in_legal _ _ _) (proj1 (whole a) A)). eauto 8 using needs_removed.
  - intros [? each]. apply whole, in_legal. split; [easy | now intros x ? % each].
Qed.

Lemma items_mirrored : mirrors (items_arena named all) leads_to like.
Proof.
  split; [exact same_bits_eq|]. intros s p options alike [= <-].
  assert (onward : forall a, complete all (play (layout_of all s) a)) by (intro;
    now apply play_complete). split.
  - intros t (a & <- & (q & ? & ?) % (move_sound _ _ built _ _ _ alike)) % in_map_iff.
    exists q. split; [eexists; eassumption | now apply trimmed_like].
  - intros q (a & ? & ?) % (move_complete _ _ built _ _ _ alike).
    eexists. split; [apply in_map_iff; eauto | now apply trimmed_like].
Qed.

Lemma judge_items_sound f said c c' : judge_items advise named all f said c = Ok c' ->
  section_holds (OnItems named said).
Proof.
  destruct said as [each|misere endless each]; cbn [judge_items section_holds claims_hold];
    intro success; next success as [starts|] converted;
    intros given x (p & entered & claim) % (convert_spec _ _ _ _ _ converted);
    destruct (start_of _ given) as [s|] eqn:started; try easy; injection entered as <-;
    pose proof (start_stands _ _ built _ _ (fun x => In x given) started (fun _ => iff_refl _))
      as standing.
  - apply (walk_values_sound _ _ _ items_walk_sound) in success; [| |easy].
    + rewrite Forall_forall in success. apply success in claim.
      apply (stands_value _ _ built) in standing.
      destruct x as [n|]; [apply grundy_holds; now rewrite <- claim|].
      apply move_to_differs in claim. apply value_says_who_wins in standing. cbn in *.
      now destruct worth.
    + apply Forall_forall. apply try_all_spec in converted. clear -converted.
      induction converted as [|a b ? ? entered]; constructor; [|easy].
      destruct start_of; [|easy]. now injection entered as <-.
  - apply (force_wins_sound _ _ _ items_mirrored) in success; [|easy].
    rewrite Forall_forall in success.
    apply (won_holds _ _ _ _ _ _ _ (success _ claim)). now apply trimmed_like.
Qed.
End Game.
