(* Moves that need and remove items (format-games §3.1). The value of a position depends only on
   its legal moves, so the proofs speak of lists of moves. *)
From Coq Require Import Bool NArith List Uint63.
From Gamecert Require Import Bits.
Import ListNotations.

Record move := {
  number : int;                      (* its place in the game's list *)
  listed : list N * list N;          (* its items, as the rules name them *)
  needed : list int;                 (* and by their places among the game's items *)
  others : list int;
  needs : bits;
  removes : bits;
  needs_are : needs = bits_of needed;
  removes_are : removes = join needs (bits_of others);
  needs_something : overlap needs needs = true
}.

Definition make_move (number : int) (listed : list N * list N) (needed others : list int)
    : option move :=
  let needs := bits_of needed in
  match bool_dec (overlap needs needs) true with
  | left some => Some (Build_move number listed needed others needs _ eq_refl eq_refl some)
  | right _ => None
  end.

(* Playing [a] makes [b] illegal. *)
Definition blocks (a b : move) : bool := overlap (removes a) (needs b).

Fixpoint avoiding (gone : bits) (moves : list move) : list move :=
  match moves with
  | [] => []
  | a :: rest => if overlap gone (needs a) then avoiding gone rest else a :: avoiding gone rest
  end.

Fixpoint needing (some : bits) (moves : list move) : list move :=
  match moves with
  | [] => []
  | a :: rest => if overlap some (needs a) then a :: needing some rest else needing some rest
  end.

Definition left_by (a : move) (moves : list move) : list move := avoiding (removes a) moves.

Definition legal_in (position : bits) (all : list move) : list move :=
  avoiding (complement position) all.

Fixpoint all_needs (moves : list move) (s : bits) : bits :=
  match moves with [] => s | a :: rest => all_needs rest (join s (needs a)) end.

Fixpoint all_removes (moves : list move) (s : bits) : bits :=
  match moves with [] => s | a :: rest => all_removes rest (join s (removes a)) end.

(* A position: its items, and the moves that are legal there. *)
Record layout := { present : bits; legal : list move }.

Definition layout_of (all : list move) (position : bits) : layout :=
  {| present := position; legal := legal_in position all |}.

Definition play (p : layout) (a : move) : layout :=
  {| present := minus (present p) (removes a); legal := left_by a (legal p) |}.
