(* Files, and results that may be failures. *)
From Coq Require Import ZArith List String Uint63.
From Gamecert Require Import Statement.

(* A list would take 24 bytes of memory for each byte. The theorems hold for every size and
   every function, so they ask nothing of the driver that supplies them. *)
Record file := { file_size : int; byte : int -> int }.

Inductive result (A : Type) := Ok (a : A) | Fail (f : failure).
Arguments Ok {A}.
Arguments Fail {A}.

Notation reject reason := (Fail (Rejected reason%string)).
Notation give_up reason := (Fail (NotJudged reason%string)).
Notation wrong_value := (reject "a position does not have the value that the proof needs").
Notation too_deep := (give_up "the proof is nested too deeply").
Notation "'do' x <- first ; rest" := (match first with Ok x => rest | Fail f => Fail f end)
  (at level 200, x pattern, first at level 100, rest at level 200).
Notation "'require' test 'else' failed ; rest" := (if test then rest else failed)
  (at level 200, test at level 100, failed at level 100, rest at level 200, only parsing).

(* A [nat] is unary, so the argument must be known to be small. *)
Definition small_nat (i : int) : nat := Z.to_nat (to_Z i).
Definition int_of_nat (n : nat) : int := of_Z (Z.of_nat n).

Fixpoint count_from {A} (n : int) (items : list A) : int :=
  match items with nil => n | _ :: rest => count_from (n + 1)%uint63 rest end.
Definition count {A} (items : list A) : int := count_from 0%uint63 items.

Fixpoint pick {A} (items : list A) (index : int) : option A :=
  match items with
  | nil => None
  | item :: rest => if (index =? 0)%uint63 then Some item else pick rest (index - 1)%uint63
  end.

Fixpoint same_ints (a b : list int) : bool :=
  match a, b with
  | nil, nil => true
  | x :: a, y :: b => if (x =? y)%uint63 then same_ints a b else false
  | _, _ => false
  end.
