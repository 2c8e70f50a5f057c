(* A verdict for each section of a collection (format-collections §1 and §2). *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement Heaps SectionStatement Input Header Choices Multisets Judge.
From Gamecert Require Import Sections Spelling BoardText Split Setup Items HeapRules BoardSections.
Import ListNotations.

Notation no_such_section := (reject "this game has no such section").

Definition judge_heaps (f : file) (game : digits) (asked : question) (c : cursor)
    : result (section * cursor) :=
  match asked with
  | AskTable [last] => judge_table game f (to_N last) c
  | AskPeriod from period => judge_period game f (to_N from) (to_N period) c
  | AskHeaps heaps value => judge_sum game f (map_all to_N heaps) (to_N value) c
  | AskClaims spelled =>
      do said <- read_starts (read_heaps f) spelled;
      do new <- read_starts (fun heaps => Ok (sorted (heap_rules game) heaps)) said;
      do c <- judge_parts (heap_rules game) f [] new c;
      Ok (OnHeaps game said, c)
  | _ => no_such_section
  end.

(* The boards that the file has had so far, by their texts. *)
Definition boards := list (text * open_board).

Definition board_reader : readers _ := [("board"%string, read_board)].

Definition find_board (f : file) (s : setup) (known : boards) : result (open_board * boards) :=
  let is_it entry := (revision s =? 1)%uint63 && same_text f (parameters s) (fst entry) in
  match partition is_it known with
  | ((_, o) :: _, others) => Ok (o, others)
  | _ => do read <- read_rules board_reader f s; do o <- open_up read; Ok (o, known)
  end.

Definition within_section {A} (f : file) (h : section_header) (judge : cursor -> result (A * cursor))
    : result A :=
  require if start_numbers h then false else true
    else reject "a section may not have a start of its own";
  do c <- first_cursor (first_byte h) (section_positions h) 0 (section_replies h);
  do (a, c) <- judge c;
  do _ <- finish f c;
  Ok a.

Definition judge_section (advise : adviser) (f : file) (h : section_header) (known : boards)
    : result (section * boards) :=
  if reader_for board_reader f h then
    do (o, others) <- find_board f h known;
    do (s, o) <- within_section f h (judge_board f o (asked h));
    Ok (s, (parameters h, o) :: others)
  else if reader_for heap_readers f h then
    do game <- read_rules heap_readers f h;
    do s <- within_section f h (judge_heaps f game (asked h));
    Ok (s, known)
  else
    do named <- read_rules (sum_reader ++ removal_readers) f h;
    do all <- moves_of_game named;
    do said <-
      match asked h with AskClaims c => read_starts (read_items f) c | _ => no_such_section end;
    do _ <- within_section f h (fun c => do c <- judge_items advise named all f said c; Ok (tt, c));
    Ok (OnItems named said, known).

Definition same_judgement (a b : question) : bool :=
  match a, b with
  | AskClaims (Values _), AskClaims (Values _) => true
  | AskClaims (Wins m e _), AskClaims (Wins m' e' _) => Bool.eqb m m' && Bool.eqb e e'
  | AskBound l s _, AskBound l' s' _ => Bool.eqb l l' && (s =? s')%Z
  | _, _ => false
  end.

Definition follows (f : file) (h earlier : section_header) : bool :=
  text_is f (game h) (codes "board") && same_text f (game h) (game earlier) &&
  (revision h =? revision earlier)%uint63 && same_judgement (asked h) (asked earlier) &&
  same_text f (parameters h) (parameters earlier).

(* [verdicts] is last first. *)
Fixpoint judge_sections (advise : adviser) (f : file) (sections failed : list section_header)
    (known : boards) (verdicts : list (result section)) : list (result section) :=
  match sections with
  | [] => rev' verdicts
  | h :: rest =>
      let verdict :=
        if existsb (follows f h) failed then give_up "it follows a section that was not verified"
        else judge_section advise (through f h) h known in
      match verdict with
      | Ok (s, known) => judge_sections advise f rest failed known (Ok s :: verdicts)
      | Fail why => judge_sections advise f rest (h :: failed) known (Fail why :: verdicts)
      end
  end.
