(* The game of A361457. The numbers 1, ..., k-1 are on the table. Two players take turns to remove
   two or three distinct numbers that sum to k. A player who cannot move loses. *)
From Coq Require Import Arith List.

Definition start (k : nat) : list nat := seq 1 (k - 1).

Definition may_take (k : nat) (table taken : list nat) : Prop :=
  (length taken = 2 \/ length taken = 3) /\ NoDup taken /\ list_sum taken = k /\ incl taken table.

Definition without (taken table : list nat) : list nat :=
  filter (fun n => if in_dec Nat.eq_dec n taken then false else true) table.

(* Both speak of the player whose turn it is. *)
Inductive wins (k : nat) : list nat -> Prop :=
| some_move_wins table taken :
    may_take k table taken -> loses k (without taken table) -> wins k table
with loses (k : nat) : list nat -> Prop :=
| every_move_loses table :
    (forall taken, may_take k table taken -> wins k (without taken table)) -> loses k table.

Definition first_player_wins (k : nat) : Prop := wins k (start k).
Definition second_player_wins (k : nat) : Prop := loses k (start k).
