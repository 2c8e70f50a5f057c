(* Files, results that may be failures, and loops that need no stack. *)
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
Notation out_of_range := (reject "a choice is out of range").
Notation "'do' x <- first ; rest" := (match first with Ok x => rest | Fail f => Fail f end)
  (at level 200, x pattern, first at level 100, rest at level 200).
Notation "'require' test 'else' failed ; rest" := (if test then rest else failed)
  (at level 200, test at level 100, failed at level 100, rest at level 200, only parsing).

(* [to_Z], which stops at the highest bit that is set. *)
Fixpoint low_bits (most : nat) (i : int) : Z :=
  match most with
  | O => Z0
  | S most =>
      if is_zero i then Z0
      else if is_even i then Z.double (low_bits most (i >> 1)%uint63)
      else Z.succ_double (low_bits most (i >> 1)%uint63)
  end.
Definition as_Z : int -> Z := low_bits size.
Definition to_N (i : int) : N := Z.to_N (as_Z i).
Definition of_N (n : N) : int := of_Z (Z.of_N n).

(* A [nat] is unary, so the argument must be known to be small. *)
Definition small_nat (i : int) : nat := Z.to_nat (as_Z i).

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

Fixpoint for_each {A S} (step : A -> S -> result S) (items : list A) (s : S) : result S :=
  match items with nil => Ok s | item :: rest => do s <- step item s; for_each step rest s end.

Definition map_all {A B} (g : A -> B) (items : list A) : list B :=
  rev' (fold_left (fun mapped item => g item :: mapped) items nil).

(* [flat_map], in the opposite order. *)
Definition gather {A B} (g : A -> list B) (items : list A) : list B :=
  fold_left (fun found item => rev_append (g item) found) items nil.

Definition try_all {A B} (g : A -> result B) (items : list A) : result (list B) :=
  do mapped <- for_each (fun item mapped => do b <- g item; Ok (b :: mapped)) items nil;
  Ok (rev' mapped).

Inductive turn (S R : Type) := Again (s : S) | Stop (r : R).
Arguments Again {S R}.
Arguments Stop {S R}.

(* Up to 2^n turns. *)
Fixpoint turns {S R} (n : nat) (step : S -> result (turn S R)) (s : S) : result (turn S R) :=
  match n with
  | O => step s
  | S n => match turns n step s with Ok (Again s) => turns n step s | over => over end
  end.

Definition loop {S R} (step : S -> result (turn S R)) (s : S) : result R :=
  do last <- turns size step s;
  match last with Stop r => Ok r | Again _ => give_up "more than 2^63 steps" end.
