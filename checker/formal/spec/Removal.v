(* Games in which a move picks some items, which must all be left, and removes them together with
   whatever is left of some others. [N] is the natural numbers, in binary. *)
From Coq Require Import NArith List.
From Gamecert Require Import Impartial.

Definition items := N -> Prop.

Record removal_game := { initial : items; may_pick : list N -> items -> Prop }.

Inductive plays (g : removal_game) (picked : list N) (p : items) : items -> Prop :=
| removing others :
    may_pick g picked others -> Forall p picked ->
    plays g picked p (fun x => p x /\ ~ In x picked /\ ~ others x).

Definition leads_to (g : removal_game) (p q : items) : Prop := exists picked, plays g picked p q.

Definition first_wins (g : removal_game) : Prop := winning (leads_to g) (initial g).
Definition second_wins (g : removal_game) : Prop := losing (leads_to g) (initial g).
Definition value_of (g : removal_game) (n : nat) : Prop := has_value (leads_to g) (initial g) n.
