(* The rules of sum-removal (format §4). A position is held as the list of its legal moves. *)
From Coq Require Import String Arith List.
From Gamecert Require Import Game Statement Input Sets.
Import ListNotations.

Definition sums (k : nat) : list (list nat) :=
  flat_map (fun a =>
    flat_map (fun b =>
      let c := k - a - b in
      if b <? c then [[a; b; c]] else if c =? 0 then [[a; b]] else [])
    (seq (a + 1) (k - a - a)))
  (start k).

Definition all_moves (k : nat) : list set := map set_of (sums k).

Definition numbers (k : nat) (move : set) : list nat := filter (has move) (start k).

Fixpoint after (move : set) (moves : list set) : list set :=
  match moves with
  | [] => []
  | other :: rest => if meets move other then after move rest else other :: after move rest
  end.

Definition moves_of (k : nat) (table : list nat) : list set :=
  after (set_of (without table (start k))) (all_moves k).

(* The moves that a line of indices stands for, and the position that they reach. *)
Fixpoint follow (moves : list set) (line : list PrimInt63.int) : result (list set * list set) :=
  match line with
  | [] => Ok ([], moves)
  | index :: rest =>
      match pick moves index with
      | None => reject "a line of play has an illegal move"
      | Some move => do (played, reached) <- follow (after move moves) rest; Ok (move :: played, reached)
      end
  end.

(* n XOR 1 *)
Fixpoint flip (n : nat) : nat :=
  match n with 0 => 1 | 1 => 0 | S (S m) => S (S (flip m)) end.

(* Adds to [shared] the numbers that are used twice. *)
Fixpoint shared_numbers (used shared : set) (moves : list set) : set :=
  match moves with
  | [] => shared
  | move :: rest => shared_numbers (union used move) (union shared (common used move)) rest
  end.

Fixpoint drop_lone (shared : set) (moves : list set) (n : nat) : list set * nat :=
  match moves with
  | [] => ([], n)
  | move :: rest =>
      let (part, missing) := drop_lone shared rest n in
      if meets shared move then (move :: part, missing) else (part, flip missing)
  end.

(* The moves that are not lone, and the value that they must have if the position is to have n. *)
Definition split (moves : list set) (n : nat) : list set * nat :=
  drop_lone (shared_numbers empty empty moves) moves n.
