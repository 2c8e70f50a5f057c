(* What the models of the rules share. A body is the list of its choices. The counts and the
   padding are left out, as they can only reject more. *)
From Coq Require Import Arith List.

Notation "'let?' x := first 'in' rest" := (match first with Some x => rest | None => None end)
  (at level 200, x pattern, first at level 100, rest at level 200).
Notation "'must' test ; rest" := (if test then rest else None)
  (at level 200, test at level 100, rest at level 200, only parsing).

Definition choice (count : nat) (body : list nat) : option (nat * list nat) :=
  match body with i :: rest => must i <? count; Some (i, rest) | nil => None end.

(* Does [step] for each item in order, and fails if one does. *)
Fixpoint for_each {A S} (step : A -> S -> option S) (items : list A) (s : S) : option S :=
  match items with nil => Some s | item :: rest => let? s := step item s in for_each step rest s end.

Definition blank {A B} : A -> option B := fun _ => None.

Definition equality (A : Type) := forall x y : A, {x = y} + {x <> y}.

Definition update {A B} (same : equality A) (known : A -> option B) (x : A) (y : B) :=
  fun z => if same z x then Some y else known z.

(* The XOR of the parts' values, if all are known. *)
Fixpoint xor_of {A} (known : A -> option nat) (parts : list A) : option nat :=
  match parts with
  | nil => Some 0
  | x :: rest => let? a := known x in let? b := xor_of known rest in Some (Nat.lxor a b)
  end.
