(* Games of parts (docs/format-collections.md §2). Play need not end. *)
From Coq Require Import List Permutation.
From Gamecert Require Import Impartial.

(* A position is a multiset. A move replaces one part by the parts that it leaves. *)
Definition in_one_part {part} (leaves : part -> list part -> Prop) (p q : list part) : Prop :=
  exists x rest left, Permutation p (x :: rest) /\ leaves x left /\ Permutation q (left ++ rest).

Section Game.
Context {position : Type} (move : position -> position -> Prop).

Definition all_play_ends : position -> Prop := Acc (fun q p => move p q).

Inductive beside_nim : position * nat -> position * nat -> Prop :=
| in_the_game p q n : move p q -> beside_nim (p, n) (q, n)
| in_the_heap p n h : h < n -> beside_nim (p, n) (p, h).

(* The player to move loses p beside a Nim heap of n, in finitely many moves. *)
Definition generalized_value (p : position) (n : nat) : Prop := losing beside_nim (p, n).
End Game.
