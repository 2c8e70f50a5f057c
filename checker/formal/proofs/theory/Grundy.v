(* Grundy values in any game: they are unique, they say who wins, and they exist if all play ends. *)
From Coq Require Import Arith Lia List.
From Gamecert Require Import Impartial Parts Mex.

Scheme winning_induction := Minimality for winning Sort Prop
with losing_induction := Minimality for losing Sort Prop.

Section Game.
Context {position : Type} (move : position -> position -> Prop).

Lemma winning_not_losing p : winning move p -> ~ losing move p.
Proof.
  apply (winning_induction _ move (fun p => ~ losing move p) (fun p => ~ winning move p)); clear p.
  - intros p q step _ IH lost. destruct lost. auto.
  - intros p _ IH won. destruct won as [p q step lost]. now apply (IH q).
Qed.

Notation all_play_ends := (all_play_ends move).

Lemma value_ends : forall p n, has_value move p n -> all_play_ends p.
Proof.
  fix IH 3. intros p n [_ differ]. constructor. intros q step.
  destruct (differ q step) as (h & _ & valued). exact (IH q h valued).
Qed.

Lemma value_induction (Q : position -> nat -> Prop) :
  (forall p n, has_value move p n -> (forall q h, move p q -> has_value move q h -> Q q h) -> Q p n)
    ->
  forall p n, has_value move p n -> Q p n.
Proof.
  intros step p n valued. pose proof (value_ends _ _ valued) as ends. revert n valued.
  induction ends. auto.
Qed.

Lemma value_unique : forall p m, has_value move p m -> forall n, has_value move p n -> m = n.
Proof.
  refine (value_induction _ _). intros p m [lower differ] IH n [lower' differ'].
  destruct (lt_eq_lt_dec m n) as [[less|same]|more]; [|easy|].
  - destruct (lower' _ less) as (q & step & valued), (differ q step) as (h & other & also).
    now destruct other; apply (IH q).
  - destruct (lower _ more) as (q & step & valued), (differ' q step) as (h & other & also).
    now destruct other; symmetry; apply (IH q).
Qed.

Lemma option_differs p q n h : has_value move p n -> move p q -> has_value move q h -> h <> n.
Proof.
  intros [_ differ] (k & other & valued) % differ also. now rewrite (value_unique _ _ also _ valued).
Qed.

Lemma value_says_who_wins : forall p n,
  has_value move p n -> match n with 0 => losing move p | _ => winning move p end.
Proof.
  refine (value_induction _ _). intros p [|n] [lower differ] IH.
  - constructor. intros q step. destruct (differ q step) as ([|h] & ? & valued); [easy|].
    exact (IH _ _ step valued).
  - destruct (lower 0) as (q & step & valued); [lia|].
    exact (to_losing _ _ _ step (IH _ _ step valued)).
Qed.

(* The list has q, or a position that is as good. *)
Definition listed_in (options : list position) (q : position) : Prop :=
  exists q', In q' options /\ forall h, has_value move q' h -> has_value move q h.

Lemma value_from_options p options values :
  (forall q, In q options -> move p q) -> (forall q, move p q -> listed_in options q) ->
  Forall2 (has_value move) options values -> has_value move p (mex values).
Proof.
  intros sound complete paired. destruct (mex_spec values) as [lower missing].
  assert (forward : forall q, In q options -> exists h, In h values /\ has_value move q h).
  { clear -paired. induction paired; cbn; [easy|]. intros q [<-|(h & ? & ?) % IHpaired]; eauto. }
  assert (backward : forall h, In h values -> exists q, In q options /\ has_value move q h).
  { clear -paired. induction paired; cbn; [easy|]. intros h [<-|(q & ? & ?) % IHpaired]; eauto. }
  constructor.
  - intros h (q & step % sound & ?) % lower % backward. eauto.
  - intros q (q' & (h & member & ?) % forward & ?) % complete. exists h. split; [congruence | auto].
Qed.

Lemma value_exists (options : position -> list position) p :
  (forall p q, In q (options p) -> move p q) -> (forall p q, move p q -> listed_in (options p) q) ->
  all_play_ends p -> {n | has_value move p n}.
Proof.
  intros sound complete. induction 1 as [p _ IH].
  assert {values | Forall2 (has_value move) (options p) values} as [values paired].
  { assert (each := fun q member => IH q (sound p q member)). clear IH.
    induction (options p) as [|q rest more]; [now exists nil|].
    destruct (each q) as [h ?]; [now left|]. destruct more as [values ?]; [auto using in_cons|].
    exists (h :: values). now constructor. }
  exists (mex values). eauto using value_from_options.
Qed.
End Game.

(* Positions of two games whose options match have the same value. *)
Lemma value_carries {A B} (move : A -> A -> Prop) (move' : B -> B -> Prop) (like : A -> B -> Prop) :
  (forall p p' q, like p p' -> move p q -> exists q', move' p' q' /\ like q q') ->
  (forall p p' q', like p p' -> move' p' q' -> exists q, move p q /\ like q q') ->
  forall p n, has_value move p n -> forall p', like p p' -> has_value move' p' n.
Proof.
  intros forth back. refine (value_induction _ _ _).
  intros p n [lower differ] IH p' alike. constructor.
  - intros h (q & step & ?) % lower. destruct (forth _ _ _ alike step) as (q' & ? & ?). eauto.
  - intros q' (q & step & ?) % (back _ _ _ alike). destruct (differ q step) as (h & ? & ?). eauto.
Qed.
