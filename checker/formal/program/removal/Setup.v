(* From the rules and the start, in the numbers that users give items, to sets of bits. *)
From Coq Require Import Bool NArith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header Bits Moves Spelling Listing.
Import ListNotations.

Fixpoint place_from (i : int) (all : list N) (x : N) : int :=
  match all with
  | [] => i
  | y :: rest => if (x =? y)%N then i else place_from (i + 1)%uint63 rest x
  end.
Definition place (all : list N) (x : N) : int := place_from 0%uint63 all x.

Notation bad_move := (reject "a move must need an item, and name only items of the game").

Fixpoint make_moves (all : list N) (number : int) (listing : list (list N * list N))
    : result (list move) :=
  match listing with
  | [] => Ok []
  | (needs, others) :: rest =>
      require forallb (is_in all) (needs ++ others) else bad_move;
      match make_move number (needs, others) (map (place all) needs) (map (place all) others) with
      | None => bad_move
      | Some first => do moves <- make_moves all (number + 1)%uint63 rest; Ok (first :: moves)
      end
  end.

Definition moves_of_game (named : family) : result (list move) :=
  let all := items_of named in
  require distinct_images (place all) all nothing else reject "the items are not distinct";
  make_moves all 0%uint63 (listing_of named).

Notation bad_start := (reject "the start is not a rising list of items").

Definition read_other_start (all : list N) (h : header) : result (option (list N)) :=
  match start_numbers h with
  | None => Ok None
  | Some numbers =>
      require (count numbers <=? 256)%uint63 else bad_start;
      let given := map to_N numbers in
      require rising given && forallb (is_in all) given else bad_start;
      Ok (Some given)
  end.

(* The items of the start, and its legal moves. *)
Definition start_of (all : list N) (moves : list move) (given : option (list N))
    : bits * list move :=
  let present := match given with Some given => given | None => all end in
  let absent := filter (fun x => negb (is_in present x)) all in
  (bits_of (map (place all) present), avoiding (bits_of (map (place all) absent)) moves).

(* The moves that a line of indices stands for, and the position that they reach. *)
Fixpoint follow_line (position : bits) (moves : list move) (line : list int)
    : result (list (list N) * bits * list move) :=
  match line with
  | [] => Ok ([], position, moves)
  | index :: rest =>
      match pick moves index with
      | None => reject "a line of play has an illegal move"
      | Some a =>
          do (picks, position, moves) <-
            follow_line (minus position (removes a)) (left_by a moves) rest;
          Ok (fst (listed a) :: picks, position, moves)
      end
  end.
