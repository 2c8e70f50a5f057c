(* What the checker can say about a section (docs/format-collections.md §1), and what that means. *)
From Coq Require Import ZArith List.
From Gamecert Require Import Impartial Parts Goals Removal RemovalStatement Heaps Board.
Import ListNotations.

Inductive claims (start : Type) :=
| Values (each : list (start * option N))                        (* None is a win *)
| Wins (misere endless : bool) (each : list (start * bool)).     (* true is the first player *)
Arguments Values {start}.
Arguments Wins {start}.

Inductive section :=
| OnItems (named : family) (c : claims (list N))
| OnHeaps (game : digits) (c : claims (list N))
| OnBoard (b : board) (c : claims (list fields))
| Bound (b : board) (is_at_least : bool) (score : Z) (starts : list (list fields))
| Table (game : digits) (values : list N)
| Period (game : digits) (from period : N) (values : list N).

Section Game.
Context {start position : Type} (move : position -> position -> Prop).
Variables (valued : position -> nat -> Prop) (position_of : start -> position).

Definition value_holds (p : position) (value : option N) : Prop :=
  match value with
  | None => winning move p
  | Some n => valued p (N.to_nat n) /\ if (n =? 0)%N then losing move p else winning move p
  end.

(* With [endless] the claim is only that the other player cannot force a win. *)
Definition win_holds (misere endless : bool) (p : position) (first : bool) : Prop :=
  if endless then ~ (if first then mover_loses else mover_wins) move misere p
  else (if first then mover_wins else mover_loses) move misere p.

Definition claims_hold (c : claims start) : Prop :=
  match c with
  | Values each => forall s value, In (s, value) each -> value_holds (position_of s) value
  | Wins misere endless each =>
      forall s first, In (s, first) each -> win_holds misere endless (position_of s) first
  end.
End Game.

(* Play on a board may go on for ever. *)
Definition board_value (b : board) (p : list fields) (n : nat) : Prop :=
  generalized_value (board_move b) p n /\
  (all_play_ends (board_move b) p -> has_value (board_move b) p n).

Definition table_holds (game : digits) (values : list N) : Prop :=
  forall n v, nth_error values n = Some v -> has_value (heap_move game) [N.of_nat n] (N.to_nat v).

Definition section_holds (s : section) : Prop :=
  match s with
  | OnItems named c =>
      let move := leads_to (game_of named) in
      claims_hold move (has_value move) (fun given x => In x given) c
  | OnHeaps game c => claims_hold (heap_move game) (has_value (heap_move game)) id c
  | OnBoard b c => claims_hold (board_move b) (board_value b) id c
  | Bound b is_at_least score starts => forall p, In p starts ->
      (if is_at_least then at_least else at_most)
        (board_move b) (maximises_on b) (result_on b) score p
  | Table game values => table_holds game values
  | Period game from period values => table_holds game values /\
      forall n, (from <= n)%N -> exists v,
        has_value (heap_move game) [n] v /\ has_value (heap_move game) [(n + period)%N] v
  end.
