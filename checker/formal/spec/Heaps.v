(* Octal and subtraction games (docs/format-games.md §2.4). *)
From Coq Require Import NArith List.
From Gamecert Require Import Parts.
Import ListNotations.
Local Open Scope N_scope.

(* Each amount that a move may take, with its digit. In a subtraction game every digit is 3. *)
Definition digits := list (N * N).

Definition allows (game : digits) (amount bit : N) : Prop :=
  exists digit, In (amount, digit) game /\ N.testbit digit bit = true.

(* From a heap to the heaps that a move leaves of it. *)
Inductive heap_leaves (game : digits) : N -> list N -> Prop :=
| no_heap a : 0 < a -> allows game a 0 -> heap_leaves game a []
| one_heap a x : 0 < a -> 0 < x -> allows game a 1 -> heap_leaves game (a + x) [x]
| two_heaps a x y : 0 < x -> 0 < y -> allows game a 2 -> heap_leaves game (a + x + y) [x; y].

Definition heap_move (game : digits) : list N -> list N -> Prop := in_one_part (heap_leaves game).
