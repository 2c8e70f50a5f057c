(* What it is to force a goal, and the outcomes and scores that follow
   (docs/format-collections.md §5). *)
From Coq Require Import ZArith List.

Section Goal.
Context {state : Type} (moves : state -> list state) (side_chooses goal : state -> bool).

(* The side can see to it that play ends in a goal at s, or goes on to a state in [next]. *)
Inductive ensures (next : state -> Prop) (s : state) : Prop :=
| at_an_end : moves s = nil -> goal s = true -> ensures next s
| by_choice t : side_chooses s = true -> In t (moves s) -> next t -> ensures next s
| whatever_comes :
    side_chooses s = false -> moves s <> nil -> (forall t, In t (moves s) -> next t) ->
    ensures next s.

(* The side can make play end, and in a goal. *)
Inductive reaches (s : state) : Prop :=
| in_time (next : state -> Prop) : ensures next s -> (forall t, next t -> reaches t) -> reaches s.

(* The side can keep play from any end that is no goal. *)
Definition avoids (s : state) : Prop :=
  exists safe : state -> Prop, safe s /\ forall t, safe t -> ensures safe t.
End Goal.

Section Outcome.
Context {position : Type} (options : position -> list position) (misere : bool).

(* A player who cannot move loses, or in misère play wins. *)
Inductive mover_wins : position -> Prop :=
| cannot_move p : misere = true -> options p = nil -> mover_wins p
| good_move p q : In q (options p) -> mover_loses q -> mover_wins p
with mover_loses : position -> Prop :=
| no_good_move p :
    (misere = true -> options p <> nil) -> (forall q, In q (options p) -> mover_wins q) ->
    mover_loses p.

Definition draw (p : position) : Prop := ~ mover_wins p /\ ~ mover_loses p.
End Outcome.

Section Score.
Context {position : Type} (options : position -> list position).
Variables (maximises : position -> bool) (result : position -> Z).
Local Open Scope Z_scope.

Definition at_least (score : Z) := reaches options maximises (fun p => score <=? result p).
Definition at_most (score : Z) :=
  reaches options (fun p => negb (maximises p)) (fun p => result p <=? score).

(* The usual equations for the score with best play. *)
Definition is_minimax (score : position -> Z) : Prop := forall p,
  (options p = nil -> score p = result p) /\
  (options p <> nil -> exists q, In q (options p) /\ score q = score p) /\
  (forall q, In q (options p) -> if maximises p then score q <= score p else score p <= score q).
End Score.
