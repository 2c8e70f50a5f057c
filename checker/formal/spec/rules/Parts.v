(* Games of parts (docs/format-collections.md §2). Play need not end. *)
From Coq Require Import List Permutation.
From Gamecert Require Import Impartial.

Section Parts.
Context {part : Type} (leaves : part -> list part -> Prop).

(* A position is a multiset. A move replaces one part by the parts that it leaves. *)
Definition in_one_part (p q : list part) : Prop :=
  exists x rest left, Permutation p (x :: rest) /\ leaves x left /\ Permutation q (left ++ rest).

(* [moves] gives every option, and nothing else, in any order and with its parts in any order. *)
Definition lists_options (moves : list part -> list (list part)) : Prop :=
  (forall p q, In q (moves p) -> in_one_part p q) /\
  (forall p q, in_one_part p q -> exists q', In q' (moves p) /\ Permutation q' q).
End Parts.

(* The game that a function gives. *)
Definition one_of {A B} (options : A -> list B) (x : A) (y : B) : Prop := In y (options x).

Section Beside.
Context {position : Type} (move : position -> position -> Prop).

Inductive beside_nim : position * nat -> position * nat -> Prop :=
| in_the_game p q n : move p q -> beside_nim (p, n) (q, n)
| in_the_heap p n h : h < n -> beside_nim (p, n) (p, h).

(* The player to move loses p beside a Nim heap of n, in finitely many moves. *)
Definition generalized_value (p : position) (n : nat) : Prop := losing beside_nim (p, n).
End Beside.
