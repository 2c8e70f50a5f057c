(* What the checker can answer, and what each answer means. *)
From Coq Require Import List String.
From Gamecert Require Import Game.
Import ListNotations.

Inductive outcome := Win | Value (n : nat).

Record statement := {
  target : nat;                 (* k *)
  given : option (list nat);    (* a start other than the game's own *)
  played : list (list nat);     (* moves from the start *)
  said : outcome                (* about the position after them *)
}.

Inductive failure := Rejected (reason : string) | NotJudged (reason : string).
Inductive verdict := Verified (s : statement) | Failed (f : failure).

(* The Grundy value is the least number that is not the value after a move. *)
Inductive grundy (k : nat) (table : list nat) (n : nat) : Prop :=
| least_excluded :
    (forall h, h < n -> exists taken, may_take k table taken /\ grundy k (without taken table) h) ->
    (forall taken, may_take k table taken -> exists h, h <> n /\ grundy k (without taken table) h) ->
    grundy k table n.

Fixpoint holds_after (k : nat) (table : list nat) (line : list (list nat)) (o : outcome) : Prop :=
  match line, o with
  | taken :: rest, _ => may_take k table taken /\ holds_after k (without taken table) rest o
  | [], Win => wins k table
  | [], Value 0 => grundy k table 0 /\ loses k table
  | [], Value n => grundy k table n /\ wins k table
  end.

Definition holds (s : statement) : Prop :=
  let table := match given s with Some table => table | None => start (target s) end in
  holds_after (target s) table (played s) (said s).
