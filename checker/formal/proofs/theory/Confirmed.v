(* Values where play need not end. A value is confirmed if it follows from those confirmed before. *)
From Coq Require Import Arith Lia List Permutation.
From Gamecert Require Import Impartial Parts Grundy Sums PartFacts.
Import ListNotations.

Section Game.
Context {position : Type} (move : position -> position -> Prop).
Notation generalized := (generalized_value move).

Definition differs (earlier : position -> nat -> Prop) (q : position) (n : nat) : Prop :=
  (exists h, h <> n /\ earlier q h) \/ (exists r, move q r /\ earlier r n).

Inductive confirmed (p : position) (n : nat) : Prop :=
| follows (earlier : position -> nat -> Prop) :
    (forall h, h < n -> exists q, move p q /\ earlier q h) ->
    (forall q, move p q -> differs earlier q n) ->
    (forall q h, earlier q h -> confirmed q h) -> confirmed p n.

Lemma other_heap_wins p m n : generalized p m -> m <> n -> winning (beside_nim move) (p, n).
Proof.
  intros lost other. destruct (lt_dec m n).
  - apply (to_losing _ _ (p, m)); [now constructor | easy].
  - inversion lost as [? all]. apply all. constructor. lia.
Qed.

Lemma generalized_unique p m n : generalized p m -> generalized p n -> m = n.
Proof.
  intros M N. destruct (Nat.eq_dec m n) as [|other]; [easy|].
  now destruct (winning_not_losing _ _ (other_heap_wins _ _ _ M other)).
Qed.

Lemma confirmed_generalized p n : confirmed p n -> generalized p n.
Proof.
  induction 1 as [p n earlier lower others _ IH]. constructor. intros s step.
  inversion step as [? q ? moved|? ? h less]; subst.
  - destruct (others q moved) as [(h & ? & ?)|(r & ? & ?)]; [eauto using other_heap_wins|].
    apply (to_losing _ _ (r, n)); [now constructor | now apply IH].
  - destruct (lower h less) as (q & ? & ?).
    apply (to_losing _ _ (q, h)); [now constructor | now apply IH].
Qed.

Lemma value_generalized p n : has_value move p n -> generalized p n.
Proof.
  intro valued. apply confirmed_generalized. revert p n valued.
  refine (value_induction _ _ _). intros p n [lower differ] IH.
  apply (follows _ _ confirmed); [| |easy].
  - intros h (q & ? & ?) % lower. eauto.
  - intros q step. left. destruct (differ q step) as (h & ? & ?). eauto.
Qed.

Lemma generalized_zero p : generalized p 0 -> losing move p.
Proof.
  intro lost.
  refine (losing_induction _ _ (fun s => snd s = 0 -> winning move (fst s))
            (fun s => snd s = 0 -> losing move (fst s)) _ _ _ lost eq_refl); clear.
  - intros s t [p q n ?|p n h ?] _ IH; cbn in *; [eauto using to_losing | lia].
  - intros [p n] _ IH zero. constructor. intros q ?. apply (IH (q, n)); [now constructor | easy].
Qed.

Lemma confirmed_says_who_wins p n : confirmed p n -> if n then losing move p else winning move p.
Proof.
  destruct n; [auto using generalized_zero, confirmed_generalized|]. intros [earlier lower _ sound].
  destruct (lower 0) as (q & ? & ?); [lia|].
  eauto 6 using to_losing, generalized_zero, confirmed_generalized.
Qed.

Lemma generalized_lower p n h : generalized p n -> h < n -> exists q, move p q /\ generalized q h.
Proof.
  intros lost less. assert (won : winning (beside_nim move) (p, h)) by (apply (other_heap_wins _ n);
    (easy || lia)).
  inversion won as [? s step after]. inversion step; subst; [eauto|].
  apply (generalized_unique _ _ _ lost) in after. lia.
Qed.

Lemma generalized_bounded p n options :
  (forall q, move p q -> In q options) -> generalized p n -> n <= length options.
Proof.
  intros listed lost.
  assert (each : forall h, h < n -> exists q, In q options /\ generalized q h).
  { intros h (q & ? & ?) % (generalized_lower _ _ _ lost). eauto. }
  clear listed lost. revert options each. induction n as [|n IH]; intros options each; [lia|].
  destruct (each n) as (q & (a & b & ->) % in_split & last); [lia|].
  enough (n <= length (a ++ b)) by (rewrite app_length in *; cbn; lia).
  apply IH. intros h less. destruct (each h) as (r & [->|?] % in_elt_inv & valued); [lia| |eauto].
  apply (generalized_unique _ _ _ last) in valued. lia.
Qed.
End Game.

Section Parts.
Context {part : Type} (leaves : part -> list part -> Prop).
Notation move := (in_one_part leaves).
Notation confirmed := (confirmed move).

Lemma confirmed_shuffled p p' n : Permutation p p' -> confirmed p n -> confirmed p' n.
Proof.
  intros P [earlier lower others sound]. apply (follows _ _ _ earlier); [| |easy].
  - intros h (q & ? & ?) % lower. eauto using move_shuffled.
  - intros q ?. apply others. symmetry in P. eauto using move_shuffled.
Qed.

Lemma differs_shuffled q q' n : Permutation q q' -> differs move confirmed q n ->
  differs move confirmed q' n.
Proof.
  intros Q [(h & ? & ?)|(r & ? & ?)]; [left|right]; eauto using confirmed_shuffled, move_shuffled.
Qed.

Lemma confirmed_value options p n : (forall x, lists leaves x (options x)) ->
  confirmed p n -> all_play_ends move p -> has_value move p n.
Proof.
  intros listed right % confirmed_generalized [m valued] % (finite_value _ _ listed).
  now rewrite (generalized_unique _ _ _ _ right (value_generalized _ _ _ valued)).
Qed.

Lemma confirmed_none : confirmed [] 0.
Proof. apply (follows _ _ _ (fun _ _ => False)); [lia | now intros q ? % no_move | easy]. Qed.

Lemma confirmed_both p q a b : confirmed p a -> confirmed q b -> confirmed (p ++ q) (a ⊕ b).
Proof.
  intro P. revert q b. induction P as [p a before_p lower_p others_p _ IHp].
  intros q b Q. induction Q as [q b before_q lower_q others_q sound IHq].
  assert (Q : confirmed q b) by now apply (follows _ _ _ before_q).
  apply (follows _ _ _ confirmed); [| |easy].
  - intros h [(p' & ? & ?) % lower_p | (q' & ? & ?) % lower_q] % below_xor.
    + rewrite <- (xor_twice h b). eauto using move_left.
    + rewrite <- (xor_twice h a), Nat.lxor_comm. eauto using move_right.
  - intros s [(p' & step & S % Permutation_sym)|(q' & step & S % Permutation_sym)] % move_in_half;
      apply (differs_shuffled _ _ _ S).
    + destruct (others_p _ step) as [(h & ? & ?)|(r & ? & ?)]; [left|right; eauto using move_left].
      exists (h ⊕ b). split; eauto using xor_cancels.
    + destruct (others_q _ step) as [(h & ? & ?)|(r & ? & ?)]; [left|right; eauto using move_right].
      exists (a ⊕ h). split; [|eauto]. rewrite !(Nat.lxor_comm a). eauto using xor_cancels.
Qed.
End Parts.
