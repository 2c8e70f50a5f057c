(* The Grundy value of a list of legal moves, and the three ways to simplify one: renaming, taking
   it apart, and dropping spare moves. *)
From Coq Require Import Bool Arith Lia List Wellfounded.
From Gamecert Require Import Impartial Parts Grundy Sums Bits Moves BitFacts.
Import ListNotations.

Lemma in_avoiding a gone M : In a (avoiding gone M) <-> In a M /\ overlap gone (needs a) = false.
Proof.
  induction M as [|b M IH]; cbn; [tauto|].
  destruct (overlap gone (needs b)) eqn:hit; cbn; rewrite IH; intuition congruence.
Qed.

Lemma in_needing a some M : In a (needing some M) <-> In a M /\ overlap some (needs a) = true.
Proof.
  induction M as [|b M IH]; cbn; [tauto|].
  destruct (overlap some (needs b)) eqn:hit; cbn; rewrite IH; intuition congruence.
Qed.

Lemma in_legal a s all : In a (legal_in s all) <-> In a all /\ forall x, holds (needs a) x ->
  holds s x.
Proof.
  unfold legal_in. rewrite in_avoiding, <- not_true_iff_false, overlap_spec.
  setoid_rewrite member_complement.
  split; intros [? inside]; (split; [easy|]); [|now intros (x & [_ ?] & ? % inside)].
  intros x X. destruct (member s x) eqn:absent; [easy|]. destruct inside. exists x.
  rewrite absent. eauto using member_in_range.
Qed.

Lemma needs_removed a x : holds (needs a) x -> holds (removes a) x.
Proof. rewrite removes_are, member_join. auto. Qed.

Lemma needing_or_avoiding s M a : In a M <-> In a (needing s M) \/ In a (avoiding s M).
Proof. rewrite in_needing, in_avoiding. destruct (overlap s (needs a)); tauto. Qed.

Lemma in_left_by a b M : In b (left_by a M) <-> In b M /\ blocks a b = false.
Proof. apply in_avoiding. Qed.

Lemma shared_need a b x : holds (needs a) x -> holds (needs b) x -> blocks a b = true.
Proof. intros. apply overlap_spec. exists x. rewrite removes_are, member_join. auto. Qed.

Lemma blocks_itself a : blocks a a = true.
Proof.
  destruct (proj1 (overlap_spec _ _) (needs_something a)) as (x & ? & _). eauto using shared_need.
Qed.

Definition step (M N : list move) : Prop := exists a, In a M /\ N = left_by a M.

Lemma step_ends M : all_play_ends step M.
Proof.
  apply (well_founded_lt_compat _ (@length move)). clear M. intros N M (a & legal & ->).
  assert (no_longer : forall L, length (left_by a L) <= length L).
  { unfold left_by. induction L as [|b L]; cbn; [|destruct overlap]; cbn; lia. }
  induction M as [|b M IH]; [easy|]. specialize (no_longer M). unfold left_by in *. cbn.
  fold (blocks a b). destruct legal as [->|? % IH]; [rewrite blocks_itself | destruct blocks]; cbn;
    lia.
Qed.

Lemma valued M : {n | has_value step M n}.
Proof.
  apply (value_exists step (fun M => map (fun a => left_by a M) M)); [| |apply step_ends].
  - intros P Q (a & ? & ?) % in_map_iff. now exists a.
  - intros P Q (a & ? & ?). exists Q. split; [apply in_map_iff; now exists a | easy].
Qed.

Definition worth (M : list move) : nat := proj1_sig (valued M).

Lemma worth_spec M : has_value step M (worth M).
Proof. apply (proj2_sig (valued M)). Qed.

Lemma worth_eq M n : has_value step M n -> worth M = n.
Proof. apply value_unique, worth_spec. Qed.

Lemma worth_lower M h : h < worth M -> exists a, In a M /\ worth (left_by a M) = h.
Proof.
  destruct (worth_spec M) as [lower _]. intros (N & (a & ? & ->) & ? % worth_eq) % lower. eauto.
Qed.

Lemma worth_changes M a : In a M -> worth (left_by a M) <> worth M.
Proof. intro. apply (option_differs step M (left_by a M)); try apply worth_spec. now exists a. Qed.

Lemma worth_is M n :
  (forall h, h < n -> exists a, In a M /\ worth (left_by a M) = h) ->
  (forall a, In a M -> worth (left_by a M) <> n) -> worth M = n.
Proof.
  intros lower differ. apply worth_eq. constructor.
  - intros h (a & ? & <-) % lower. exists (left_by a M). split; [now exists a | apply worth_spec].
  - intros N (a & ? & ->). eauto using worth_spec.
Qed.

Lemma worth_none M : (forall a, ~ In a M) -> worth M = 0.
Proof. intro none. apply worth_is; [lia|]. now intros a ? % none. Qed.

Definition matched (like : move -> move -> Prop) (M N : list move) : Prop :=
  (forall a, In a M -> exists b, In b N /\ like a b) /\
    (forall b, In b N -> exists a, In a M /\ like a b).

Lemma worth_renamed (like : move -> move -> Prop) M N :
  (forall a a' b b', like a a' -> like b b' -> blocks a b = blocks a' b') ->
  matched like M N -> worth M = worth N.
Proof.
  intros kept alike.
  assert (onward : forall M N a a', matched like M N -> like a a' -> matched like (left_by a M)
    (left_by a' N)).
  { intros P Q a a' [forth back] A. split.
    - intros b [(b' & ? & B) % forth ?] % in_left_by. exists b'.
      now rewrite in_left_by, <- (kept _ _ _ _ A B).
    - intros b' [(b & ? & B) % back ?] % in_left_by. exists b.
      now rewrite in_left_by, (kept _ _ _ _ A B). }
  symmetry. apply worth_eq, (value_carries step step (matched like)) with (p := M);
    auto using worth_spec.
  - intros P Q ? both (a & (b & ? & ?) % both & ->). exists (left_by b Q).
    split; [now exists b | auto].
  - intros P Q ? both (b & (a & ? & ?) % both & ->). exists (left_by a P).
    split; [now exists a | auto].
Qed.

Lemma worth_same M N : (forall a, In a M <-> In a N) -> worth M = worth N.
Proof.
  intro same. apply (worth_renamed eq); [congruence|]. split; intros a ? % same; eauto.
Qed.

Definition sum_of (M P Q : list move) : Prop :=
  (forall a, In a M <-> In a P \/ In a Q) /\
  forall a b, In a P -> In b Q -> blocks a b = false /\ blocks b a = false.

Lemma sum_of_swap M P Q : sum_of M P Q -> sum_of M Q P.
Proof.
  intros [members apart]. split; [intro; rewrite members; tauto|]. intros a b ? ?.
  now destruct (apart b a).
Qed.

Lemma sum_of_left M P Q a : sum_of M P Q -> In a P ->
  step M (left_by a M) /\ sum_of (left_by a M) (left_by a P) Q.
Proof.
  intros [members apart] legal. split; [exists a; rewrite members; auto|]. split.
  - intro b. rewrite !in_left_by, members. specialize (apart a b legal). tauto.
  - intros b c [? _] % in_left_by. auto.
Qed.

Lemma worth_sum M P Q : sum_of M P Q -> worth M = worth P ⊕ worth Q.
Proof.
  intro whole. apply worth_eq.
  apply (sprague_grundy step step step sum_of) with (p := P) (q := Q); auto using worth_spec; clear.
  - intros M P Q ? whole (a & [legal|legal] % whole & ->);
      [left; exists (left_by a P) | right; exists (left_by a Q)];
      (split; [now exists a|]).
    + now apply sum_of_left.
    + now apply sum_of_swap, sum_of_left; [apply sum_of_swap|].
  - intros M P Q ? whole (a & legal & ->). eauto using sum_of_left.
  - intros M P Q ? whole % sum_of_swap (a & legal & ->).
    destruct (sum_of_left _ _ _ _ whole legal). eauto using sum_of_swap.
Qed.

Definition exclusive (M : list move) : Prop := forall a b, In a M -> In b M -> blocks a b = true.

Lemma needing_one x M : exclusive (needing (insert x nothing) M).
Proof.
  intros a b [_ (i & I & ?) % overlap_spec] % in_needing [_ (j & J & ?) % overlap_spec] % in_needing.
  rewrite member_insert, member_nothing in I, J. apply (shared_need _ _ x); intuition congruence.
Qed.

Lemma worth_one M a : exclusive M -> In a M -> worth M = 1.
Proof.
  intros one legal. assert (ends : forall b, In b M -> worth (left_by b M) = 0).
  { intros b B. apply worth_none. intros c [C free] % in_left_by. now rewrite one in free. }
  apply worth_is; [|now intros b -> % ends]. intros h ?. exists a. rewrite ends by easy.
  split; [easy|lia].
Qed.

(* The lemma for Cram's spare cells. [spare] holds the dominoes on such a cell, and the stand-in of
   each lies on the same hub and its leaf. *)
Lemma worth_without_spare M : forall spare staying,
  (forall a, In a M <-> In a spare \/ In a staying) -> exclusive spare ->
  (forall a, In a spare -> exists b, In b staying /\ forall c, In c staying ->
     blocks a c = blocks b c /\ (blocks c b = true -> blocks c a = true)) ->
  worth M = worth staying.
Proof.
  induction (step_ends M) as [M _ IH]. intros spare staying members one replaced.
  assert (other : forall c, In c staying -> worth (left_by c M) = worth (left_by c staying)).
  { intros c C. apply IH with (spare := left_by c spare).
    - exists c. rewrite members. auto.
    - intro a. rewrite !in_left_by, members. tauto.
    - intros a b [? _] % in_left_by [? _] % in_left_by. auto.
    - intros a [(b & B & same) % replaced free] % in_left_by. exists b. split.
      + apply in_left_by. split; [easy|]. destruct (same c C), (blocks c b); intuition congruence.
      + intros d [? _] % in_left_by. auto. }
  apply worth_is.
  - intros h (c & C & <-) % worth_lower. exists c. rewrite members. auto.
  - intros a [A|A] % members; [|rewrite other by easy; now apply worth_changes].
    destruct (replaced a A) as (b & B & same).
    rewrite (worth_same _ (left_by b staying)); [now apply worth_changes|].
    intro c. rewrite !in_left_by, members. specialize (same c). specialize (one a c A).
    intuition congruence.
Qed.

Global Opaque worth.
