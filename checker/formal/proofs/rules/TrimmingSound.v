(* Items that no legal move would remove change no outcome. *)
From Coq Require Import Bool Arith List.
From Gamecert Require Import Goals Trimming Outcomes.

Lemma outcome_carries {A} (options options' : A -> list A) (like : A -> A -> Prop) misere :
  (forall p p', like p p' -> Forall2 like (options p) (options' p')) ->
  (forall p, mover_wins options misere p -> forall p', like p p' -> mover_wins options' misere p') /\
  (forall p, mover_loses options misere p -> forall p', like p p' -> mover_loses options' misere p').
Proof.
  intro matching. apply outcome_induction.
  - intros p ? none p' paired % matching. apply cannot_move; [easy|].
    rewrite none in paired. now inversion paired.
  - intros p q option _ IH p' paired % matching.
    assert (exists q', In q' (options' p') /\ like q q') as (q' & ? & ?); [|eauto using good_move].
    induction paired; cbn in *; firstorder (subst; eauto).
  - intros p some _ IH p' paired % matching. constructor.
    + intros ? % some. now destruct paired.
    + clear some. induction paired; cbn in *; [easy|]. intros q [<-|?]; eauto.
Qed.

Section Game.
Variable game : list (list nat * list nat).

Lemma has_spec p x : has p x = true <-> In x p.
Proof.
  unfold has. rewrite existsb_exists. setoid_rewrite Nat.eqb_eq.
  split; [now intros (y & ? & ->) | eauto].
Qed.

Definition same_legal (p q : list nat) : Prop :=
  forall a, In a game -> incl (fst a) p <-> incl (fst a) q.

Lemma needs_present p needs : forallb (has p) needs = true <-> incl needs p.
Proof. rewrite forallb_forall. now setoid_rewrite has_spec. Qed.

Lemma trimmed_same p : same_legal (trimmed game p) p.
Proof.
  intros a listed. split; intros inside x needed; [now apply inside, filter_In in needed|].
  apply filter_In. split; [auto|]. apply existsb_exists. exists a. split.
  - apply filter_In. now rewrite needs_present.
  - apply has_spec, in_app_iff. auto.
Qed.

Lemma options_same p q : same_legal p q ->
  Forall2 same_legal (trimmed_options game p) (item_options game q) /\
  Forall2 same_legal (item_options game q) (trimmed_options game p).
Proof.
  intro same. unfold trimmed_options, item_options. replace (legal game q) with (legal game p).
  - assert (after : forall keep, same_legal (trimmed game (filter keep p)) (filter keep q)).
    { intros keep a listed. rewrite (trimmed_same _ a listed). specialize (same a listed).
      unfold incl in *. setoid_rewrite filter_In. firstorder. }
    induction (legal game p) as [|a rest [? ?]]; cbn [map]; split; constructor; auto.
    intros b listed. symmetry. now apply after.
  - apply filter_ext_in. intros a ?. apply eq_true_iff_eq. rewrite !needs_present. auto.
Qed.

Lemma trimming_keeps misere p :
  (mover_wins (trimmed_options game) misere (trimmed game p) <->
   mover_wins (item_options game) misere p) /\
  (mover_loses (trimmed_options game) misere (trimmed game p) <->
   mover_loses (item_options game) misere p).
Proof.
  assert (flip : forall p q, same_legal p q -> same_legal q p).
  { intros u v same a ?. symmetry. auto. }
  destruct (outcome_carries (trimmed_options game) (item_options game) same_legal misere);
    [intros; now apply options_same|].
  destruct (outcome_carries (item_options game) (trimmed_options game) same_legal misere);
    [intros; now apply options_same, flip|].
  split; split; eauto using trimmed_same.
Qed.
End Game.
