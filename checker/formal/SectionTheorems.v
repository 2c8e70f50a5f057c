(* What is proved about [check_sections], the extracted function for collections, and for files of
   format 1 about heaps. It takes the bytes of a file, and advice that may be anything. *)
From Coq Require Import ZArith Lia List.
From Gamecert Require Import Impartial Parts Goals Removal RemovalStatement Heaps Board.
From Gamecert Require Import SectionStatement Input Check Confirmed Outcomes CollectionSound.
Import ListNotations.

Definition proved (s : section) : Prop :=
  exists advise (f : file) verdicts, check_sections advise f = Ok verdicts /\ In (Ok s) verdicts.

Theorem section_is_true : forall s, proved s -> section_holds s.
Proof.
  intros s (advise & f & verdicts & checked & member). unfold check_sections in checked.
  destruct Sections.read_sections; [|easy]. injection checked as <-.
  now apply judge_sections_sound in member as [|].
Qed.

(* The rest follows from that theorem, and spells out its cases. *)

Theorem table_is_right : forall game values n v, proved (Table game values) ->
  nth_error values n = Some v -> has_value (heap_move game) [N.of_nat n] (N.to_nat v).
Proof. intros * true % section_is_true. apply true. Qed.

Theorem period_is_right : forall game from period values n,
  proved (Period game from period values) -> (from <= n)%N ->
  exists v, has_value (heap_move game) [n] v /\ has_value (heap_move game) [(n + period)%N] v.
Proof. intros * true % section_is_true. apply true. Qed.

Theorem items_win_is_right : forall named misere each given first,
  proved (OnItems named (Wins misere false each)) -> In (given, first) each ->
  (if first then mover_wins else mover_loses) (leads_to (game_of named)) misere
    (fun x => In x given).
Proof. intros * true % section_is_true. apply true. Qed.

Section OnABoard.
Variables (b : board) (p : list fields).
Notation move := (board_move b).

Definition proved_value (n : N) :=
  exists each, proved (OnBoard b (Values each)) /\ In (p, Some n) each.

Definition proved_win (misere endless first : bool) :=
  exists each, proved (OnBoard b (Wins misere endless each)) /\ In (p, first) each.

Definition proved_bound (is_at_least : bool) (score : Z) :=
  exists starts, proved (Bound b is_at_least score starts) /\ In p starts.

Theorem value_is_right : forall n, proved_value n -> generalized_value move p (N.to_nat n).
Proof. intros n (each & true % section_is_true & claim % true). apply claim. Qed.

Theorem value_is_grundy :
  forall n, proved_value n -> all_play_ends move p -> has_value move p (N.to_nat n).
Proof. intros n (each & true % section_is_true & claim % true). apply claim. Qed.

Theorem win_is_right : forall misere first, proved_win misere false first ->
  (if first then mover_wins else mover_loses) move misere p.
Proof. now intros misere first (each & true % section_is_true & claim % true). Qed.

Theorem draw_is_right : forall misere, proved_win misere true true -> proved_win misere true false ->
  ~ mover_loses move misere p /\ ~ mover_wins move misere p.
Proof. now intros misere (? & A % section_is_true & ? % A) (? & B % section_is_true & ? % B). Qed.

(* Neither side can force more than the score, and it is the one that minimax gives. *)
Theorem score_is_right : forall s, proved_bound true s -> proved_bound false s ->
  (forall low, at_least move (maximises_on b) (result_on b) low p -> low <= s)%Z /\
  (forall high, at_most move (maximises_on b) (result_on b) high p -> s <= high)%Z /\
  (forall score, is_minimax move (maximises_on b) (result_on b) score -> score p = s).
Proof.
  intros s (? & A % section_is_true & lower % A) (? & B % section_is_true & upper % B).
  repeat split; eauto using bounds_agree.
  intros score minimax. apply Z.le_antisymm; eauto using at_least_minimax, at_most_minimax.
Qed.

Theorem cannot_force_is_right :
  proved_bound false 0 -> ~ at_least move (maximises_on b) (result_on b) 1 p.
Proof.
  intros (? & B % section_is_true & upper % B) lower.
  now apply (bounds_agree _ _ _ _ _ _ lower upper).
Qed.
End OnABoard.

(* The definitions leave no room for two answers, and agree with those of Impartial.v. *)
Section AnyGame.
Context {position : Type} (move : position -> position -> Prop) (p : position).

Theorem one_outcome : forall misere, ~ (mover_wins move misere p /\ mover_loses move misere p).
Proof. intros misere [won lost]. exact (wins_not_loses _ _ _ won lost). Qed.

Theorem one_generalized_value :
  forall m n, generalized_value move p m -> generalized_value move p n -> m = n.
Proof. apply generalized_unique. Qed.

Theorem normal_play_is_the_same :
  (mover_wins move false p <-> winning move p) /\ (mover_loses move false p <-> losing move p).
Proof. apply normal_play. Qed.

(* The last row of the table in docs/format-collections.md §5. *)
Theorem infinite_value_is_right : forall options, (forall q, move p q -> In q options) ->
  (forall n, n <= length options -> win_holds (beside_nim move) false true (p, n) true) ->
  forall n, ~ generalized_value move p n.
Proof.
  intros options listed avoided n valued.
  now apply (avoided n (generalized_bounded _ _ _ _ listed valued)), normal_play.
Qed.
End AnyGame.
