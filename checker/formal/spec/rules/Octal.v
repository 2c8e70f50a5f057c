(* Octal and subtraction games (docs/format-games.md §2.4): [digit a] says what may be left of a
   heap from which a is taken. *)
From Coq Require Import Arith List.
Import ListNotations.

Inductive octal (digit : nat -> nat) : nat -> list nat -> Prop :=
| no_heap a : 0 < a -> Nat.testbit (digit a) 0 = true -> octal digit a []
| one_heap a x : 0 < a -> 0 < x -> Nat.testbit (digit a) 1 = true -> octal digit (a + x) [x]
| two_heaps a x y :
    0 < a -> 0 < x -> 0 < y -> Nat.testbit (digit a) 2 = true -> octal digit (a + x + y) [x; y].
