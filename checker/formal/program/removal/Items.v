(* A game that removes items, as the two walks see it. *)
From Coq Require Import Bool NArith List Uint63.
From Gamecert Require Import RemovalStatement SectionStatement Input Choices Store Walk Force Judge.
From Gamecert Require Import Bits Moves Split Listing Setup.
Import ListNotations.

Definition bits_keys : keys bits := {|
  same_key := same_bits;
  hash s := (mix (mix (mix (mix (w4 s) + w3 s) + w2 s) + w1 s) + w0 s)%uint63 |}.

(* Each copy of a repeated move is answered for itself. *)
Fixpoint is_answered (a : move) (moves : list move) : bool :=
  match moves with
  | [] => false
  | b :: rest =>
      (number a =? number b)%uint63 && same_bits (removes a) (removes b) || is_answered a rest
  end.

Section Game.
Variables (advise : adviser) (named : family) (all : list move).

Definition items_walk : walk_rules layout move bits := {|
  moves_at p := Ok (legal p);
  after := play;
  split :=
    match named with
    | SumsTo _ => split_lone
    | _ => split_up all (advise named (map (place (items_of named)) (items_of named)) all)
    end;
  key_of := present;
  part_keys := bits_keys;
  is_among := is_answered;
  pairs_with a b := negb (blocks b a);
  skips_known := false |}.

(* In forcing, a position loses the items that no legal move would remove (format-collections §5). *)
Definition trimmed (p : layout) : bits :=
  match named with SumsTo _ => present p | _ => both (present p) (all_removes (legal p) nothing) end.

Definition items_arena : arena bits := {|
  options_at s := let p := layout_of all s in Ok (map (fun a => trimmed (play p a)) (legal p));
  state_keys := bits_keys |}.

Definition judge_items (f : file) (asked : claims (list N)) (c : cursor) : result cursor :=
  let items := items_of named in
  let enter given := do s <- start_of items given; Ok (layout_of all s) in
  match asked with
  | Values each => do each <- convert enter each; walk_values items_walk f Vacant each c
  | Wins misere endless each =>
      do each <- convert (fun given => do p <- enter given; Ok (trimmed p)) each;
      force_wins items_arena misere endless f [] each c
  end.
End Game.
