(* Sets of numbers below 189, in three words of 63 bits. *)
From Coq Require Import Bool ZArith List Uint63.

Record set := { low : int; middle : int; high : int }.

Section Words.
Local Open Scope uint63_scope.

Definition empty : set := Build_set 0 0 0.

Definition union (a b : set) : set :=
  Build_set (low a lor low b) (middle a lor middle b) (high a lor high b).

Definition common (a b : set) : set :=
  Build_set (low a land low b) (middle a land middle b) (high a land high b).

Definition meets (a b : set) : bool :=
  negb ((low a land low b) lor (middle a land middle b) lor (high a land high b) =? 0).

Definition same_set (a b : set) : bool :=
  (low a =? low b) && (middle a =? middle b) && (high a =? high b).
End Words.

Definition has_bit (word : int) (n : nat) : bool := Z.testbit (to_Z word) (Z.of_nat n).
Definition one_bit (n : nat) : int := of_Z (Z.shiftl 1 (Z.of_nat n)).

Definition has (s : set) (n : nat) : bool :=
  if (n <? 63)%nat then has_bit (low s) n
  else if (n <? 126)%nat then has_bit (middle s) (n - 63)
  else has_bit (high s) (n - 126).

Definition singleton (n : nat) : set :=
  if (n <? 63)%nat then Build_set (one_bit n) 0 0
  else if (n <? 126)%nat then Build_set 0 (one_bit (n - 63)) 0
  else Build_set 0 0 (one_bit (n - 126)).

Fixpoint union_all (sets : list set) : set :=
  match sets with nil => empty | s :: rest => union s (union_all rest) end.

Definition set_of (numbers : list nat) : set := union_all (map singleton numbers).
