(* Any impartial game, given by when there is a move from one position to another. A player who
   cannot move loses. *)
Section Game.
Context {position : Type} (move : position -> position -> Prop).

(* Both speak of the player whose turn it is. *)
Inductive winning : position -> Prop :=
| to_losing p q : move p q -> losing q -> winning p
with losing : position -> Prop :=
| only_to_winning p : (forall q, move p q -> winning q) -> losing p.

(* The Grundy value is the least number that is not the value after a move. *)
Inductive has_value (p : position) (n : nat) : Prop :=
| least_missing :
    (forall h, h < n -> exists q, move p q /\ has_value q h) ->
    (forall q, move p q -> exists h, h <> n /\ has_value q h) ->
    has_value p n.
End Game.
