(* Wins, draws and scores in any game, where play need not end (docs/format-collections.md §5). *)
From Coq Require Import ZArith.

Section Game.
Context {position : Type} (move : position -> position -> Prop).

Definition is_end (p : position) : Prop := forall q, ~ move p q.

(* A player who cannot move loses, or in misère play wins. *)
Inductive mover_wins (misere : bool) : position -> Prop :=
| cannot_move p : misere = true -> is_end p -> mover_wins misere p
| good_move p q : move p q -> mover_loses misere q -> mover_wins misere p
with mover_loses (misere : bool) : position -> Prop :=
| no_good_move p :
    (misere = true -> exists q, move p q) -> (forall q, move p q -> mover_wins misere q) ->
    mover_loses misere p.

Section Goal.
Variables side_chooses goal : position -> bool.

(* The side can see to it that play ends in a goal at p, or goes on to a position in [next]. *)
Inductive ensures (next : position -> Prop) (p : position) : Prop :=
| at_an_end : is_end p -> goal p = true -> ensures next p
| by_choice q : side_chooses p = true -> move p q -> next q -> ensures next p
| whatever_comes q : move p q -> (forall r, move p r -> next r) -> ensures next p.

(* The side can make play end, and in a goal. *)
Inductive reaches (p : position) : Prop :=
| in_time (next : position -> Prop) : ensures next p -> (forall q, next q -> reaches q) -> reaches p.
End Goal.

Variables (maximises : position -> bool) (result : position -> Z).
Local Open Scope Z_scope.

Definition at_least (score : Z) := reaches maximises (fun p => score <=? result p).
Definition at_most (score : Z) :=
  reaches (fun p => negb (maximises p)) (fun p => result p <=? score).

(* The usual equations for the score with best play. *)
Definition is_minimax (score : position -> Z) : Prop := forall p,
  (is_end p -> score p = result p) /\
  forall q, move p q ->
    (if maximises p then score q <= score p else score p <= score q) /\
    exists best, move p best /\ score best = score p.
End Game.
