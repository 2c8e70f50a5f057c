(* The sections about one board, each of which may follow earlier ones (format-boards §4). *)
From Coq Require Import Bool ZArith String List.
From Gamecert Require Import Statement Board SectionStatement Input Header Choices Force Multisets.
From Gamecert Require Import Judge Sections BoardText Numbers Evaluator.
Import ListNotations.

Notation position := (list (list i64)).

(* A board is read once, and keeps what its sections have proved. *)
Record open_board := {
  its_board : board;
  its_program : program;
  its_size : Z;
  has_scoring : bool;
  claims_proved : list (claims position);
  bounds_proved : list (bool * Z * list position)
}.

Definition open_up '((b, size, scoring) : board * Z * bool) : result open_board :=
  do code <- prepare_board b; Ok (Build_open_board b code size scoring [] []).

Definition enter_board (code : program) (start : list fields) : result position :=
  do parts <- try_all (try_all fit) start; Ok (sorted (board_rules code) parts).

Definition force_bound (code : program) (is_at_least : bool) (score : Z) :=
  let side_chooses p :=
    do n <- run_number (maximises_code code) p; Ok (xorb (is_nought n) is_at_least) in
  let goal p :=
    do n <- run_number (result_code code) p;
    Ok (if is_at_least then score <=? integer_of n else integer_of n <=? score)%Z in
  force (parts_arena (board_rules code)) side_chooses goal false.

Definition bounds_in (is_at_least : bool) (score : Z) '((a, s, starts) : bool * Z * list position) :=
  if Bool.eqb a is_at_least && (s =? score)%Z then starts else [].

Definition judge_board (f : file) (o : open_board) (asked : question) (c : cursor)
    : result (section * open_board * cursor) :=
  let '(Build_open_board b code size scoring proved bounds) := o in
  match asked with
  | AskClaims spelled =>
      do said <- read_starts (read_parts f size) spelled;
      do new <- read_starts (enter_board code) said;
      do c <- judge_parts (board_rules code) f proved new c;
      Ok (OnBoard b said, Build_open_board b code size scoring (new :: proved) bounds, c)
  | AskBound is_at_least score spelled =>
      require scoring else reject "the board has no scoring";
      do starts <- try_all (read_parts f size) spelled;
      do new <- try_all (enter_board code) starts;
      let done := gather (bounds_in is_at_least score) bounds in
      do c <- force_bound code is_at_least score f done new c;
      Ok (Bound b is_at_least score starts,
          Build_open_board b code size scoring proved ((is_at_least, score, new) :: bounds), c)
  | _ => reject "a board has no tables or periods"
  end.
