(* The other rules of the format are sound, for any game. The theorems are about the models in
   model/, which are not extracted: no file is checked by them. Each holds for any body, and for any
   bound on the depth. *)
From Coq Require Import ZArith Lia List.
From Gamecert Require Import Impartial Parts Octal Goals Steps TableRule ValueRule ForceRule.
From Gamecert Require Import Grundy PartFacts TableSound Confirmed ValueSound ForceSound Outcomes.
From Gamecert Require Import Trimming TrimmingSound.
Import ListNotations.

(* Tables and periods *)

Theorem table_is_right :
  forall cell same is_position (options : cell -> list cell) room cells body known,
  table same is_position (fun p => map (fun q => [q]) (options p)) room cells body = Some known ->
  forall p v, known p = Some v -> has_value (one_of options) p v.
Proof.
  intros * right % (table_true (one_of _) _ (fun _ _ => iff_refl _)) p v ? % right.
  now apply value_unsplit.
Qed.

Theorem table_of_parts_is_right :
  forall cell same is_position (options : cell -> list (list cell)) room cells body known,
  table same is_position options room cells body = Some known ->
  forall parts v, xor_of known parts = Some v -> has_value (in_one_part (one_of options)) parts v.
Proof.
  intros * ? % (table_true (one_of _) _ (fun _ _ => iff_refl _)) parts v. now apply sum_from_table.
Qed.

Theorem octal_table_is_right : forall digit largest body known,
  heap_table digit largest body = Some known ->
  forall heaps v, xor_of known heaps = Some v -> has_value (in_one_part (octal digit)) heaps v.
Proof.
  intros * ? % (table_true _ _ (heap_options_spec digit)) heaps v. now apply sum_from_table.
Qed.

Theorem period_is_right : forall digit t from period body,
  (forall amount, t < amount -> digit amount = 0) ->
  period_rule digit t from period body = Some tt ->
  forall n, from <= n -> exists v,
    has_value (in_one_part (octal digit)) [n] v /\
    has_value (in_one_part (octal digit)) [n + period] v.
Proof. exact period_true. Qed.

(* Values *)

Section Values.
Context {part : Type} (leaves : part -> list part -> Prop) (moves : list part -> list (list part)).
Hypothesis listed : lists_options leaves moves.
Notation move := (in_one_part leaves).

Definition value_accepted (start : list part) (value : option nat) : Prop :=
  exists same skips partner depth claims body,
    In (start, value) claims /\ value_rule same moves skips partner depth claims body <> None.

Theorem value_is_right : forall start value, value_accepted start value ->
  match value with Some n => generalized_value move start n | None => winning move start end.
Proof.
  intros start value (same & skips & partner & depth & claims & body & ? & ?).
  destruct value_rule eqn:success; [|easy]. eapply value_rule_true; eauto.
Qed.

Theorem value_is_grundy : forall start n,
  value_accepted start (Some n) -> all_play_ends move start -> has_value move start n.
Proof.
  intros start n right % value_is_right [m valued] % (finite_value _ _ _ listed).
  now rewrite (generalized_unique _ _ _ _ right (value_generalized _ _ _ valued)).
Qed.
End Values.

Theorem every_game_can_be_listed : forall part (options : part -> list (list part)),
  lists_options (one_of options) (part_by_part options).
Proof. intros. now apply part_by_part_lists. Qed.

Theorem one_generalized_value : forall position move (p : position) m n,
  generalized_value move p m -> generalized_value move p n -> m = n.
Proof. exact @generalized_unique. Qed.

(* Forcing a goal *)

Theorem force_is_right :
  forall state same moves side_chooses goal endless depth starts body (s : state),
  force_rule same moves side_chooses goal endless depth starts body <> None -> In s starts ->
  if endless then avoids moves side_chooses goal s else reaches moves side_chooses goal s.
Proof. intros * ?. destruct force_rule eqn:success; [|easy]. eapply force_rule_true, success. Qed.

Section Forcing.
Context {position : Type} (options : position -> list position).

Definition wins_accepted (misere endless : bool) (p : position) (first : bool) : Prop :=
  exists same depth starts body,
    wins_section same options misere endless depth starts body <> None /\ In (p, first) starts.

Theorem win_is_right : forall misere p first, wins_accepted misere false p first ->
  if first then mover_wins options misere p else mover_loses options misere p.
Proof.
  intros * (same & depth & starts & body & accepted & start).
  exact (reaches_outcome _ _ _ (force_is_right _ _ _ _ _ _ _ _ _ _ accepted start)).
Qed.

Theorem no_loss_is_right : forall misere p first, wins_accepted misere true p first ->
  if first then ~ mover_loses options misere p else ~ mover_wins options misere p.
Proof.
  intros * (same & depth & starts & body & accepted & start).
  exact (avoids_outcome _ _ _ _ (force_is_right _ _ _ _ _ _ _ _ _ _ accepted start)).
Qed.

Theorem draw_is_right : forall misere p,
  wins_accepted misere true p true -> wins_accepted misere true p false -> draw options misere p.
Proof. now intros misere p ? % no_loss_is_right ? % no_loss_is_right. Qed.

Theorem normal_play_is_the_same : forall p,
  (mover_wins options false p <-> winning (one_of options) p) /\
  (mover_loses options false p <-> losing (one_of options) p).
Proof. exact (normal_play options). Qed.

Variables (maximises : position -> bool) (result : position -> Z).

Definition bound_accepted (is_at_least : bool) (score : Z) (p : position) : Prop :=
  exists same depth starts body,
    bound_section same options maximises result is_at_least score depth starts body <> None /\
    In p starts.

Theorem bound_is_right : forall is_at_least score p, bound_accepted is_at_least score p ->
  (if is_at_least then at_least else at_most) options maximises result score p.
Proof.
  intros [|] score p (same & depth & starts & body & accepted & start);
    exact (force_is_right _ _ _ _ _ _ _ _ _ _ accepted start).
Qed.

(* Neither side can force more than the score, and it is the one that minimax gives. *)
Theorem score_is_right : forall s p, bound_accepted true s p -> bound_accepted false s p ->
  (forall low, at_least options maximises result low p -> low <= s)%Z /\
  (forall high, at_most options maximises result high p -> s <= high)%Z /\
  (forall score, is_minimax options maximises result score -> score p = s).
Proof.
  intros s p lower % bound_is_right upper % bound_is_right. repeat split; eauto using bounds_agree.
  intros score minimax. apply Z.le_antisymm; eauto using at_least_minimax, at_most_minimax.
Qed.

Theorem cannot_force_is_right : forall p,
  bound_accepted false 0 p -> ~ at_least options maximises result 1 p.
Proof. intros p upper % bound_is_right lower. now apply (bounds_agree _ _ _ _ _ _ lower upper). Qed.
End Forcing.

Theorem trimming_is_right : forall game misere p,
  (mover_wins (trimmed_options game) misere (trimmed game p) <->
   mover_wins (item_options game) misere p) /\
  (mover_loses (trimmed_options game) misere (trimmed game p) <->
   mover_loses (item_options game) misere p).
Proof. exact trimming_keeps. Qed.

Definition with_heap {position} (options : position -> list position) '((p, n) : position * nat) :=
  map (fun q => (q, n)) (options p) ++ map (fun h => (p, h)) (seq 0 n).

Theorem infinite_value_is_right : forall position options (p : position),
  (forall n, n <= length (options p) -> wins_accepted (with_heap options) false true (p, n) true) ->
  forall n, ~ generalized_value (one_of options) p n.
Proof.
  intros position options p avoided n valued.
  apply (no_loss_is_right _ _ _ _ (avoided n (generalized_bounded _ _ _ _ (fun _ H => H) valued))).
  apply normal_play. revert valued. apply losing_same_moves. intros [q m] s.
  unfold one_of at 2, with_heap. rewrite in_app_iff, !in_map_iff. setoid_rewrite in_seq. split.
  - inversion 1; [left | right]; eexists; split; (reflexivity || easy || lia).
  - intros [(? & <- & ?)|(? & <- & ?)]; [now apply in_the_game | apply in_the_heap; lia].
Qed.
