(* From the rules and the start, in the numbers that users give items, to sets of bits. *)
From Coq Require Import Bool NArith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header Bits Moves Text Listing.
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

Definition read_other_start (s : setup) : result (option (list N)) :=
  match start_numbers s with
  | None => Ok None
  | Some numbers =>
      require (count numbers <=? 256)%uint63 && rising (map to_N numbers) else bad_start;
      Ok (Some (map to_N numbers))
  end.

Definition start_of (all : list N) (given : list N) : result bits :=
  require forallb (is_in all) given else bad_start;
  Ok (bits_of (map (place all) given)).

(* The moves that a line of indices stands for, and the position that they reach. *)
Fixpoint follow_line (p : layout) (line : list int) : result (list (list N) * layout) :=
  match line with
  | [] => Ok ([], p)
  | index :: rest =>
      match pick (legal p) index with
      | None => reject "a line of play has an illegal move"
      | Some a => do (picks, p) <- follow_line (play p a) rest; Ok (fst (listed a) :: picks, p)
      end
  end.
