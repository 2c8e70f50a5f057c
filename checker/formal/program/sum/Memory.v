(* The parts proved so far, with their values: a tree with an entry in every node. A hash picks
   the path, two bits at a time; only equality finds a part. *)
From Coq Require Import Bool Uint63.
From Gamecert Require Import Sets.
Local Open Scope uint63_scope.

(* The three words of a part lie in the node itself, which saves a cache miss at each level. *)
Inductive memory := Blank | Node (w0 w1 w2 : int) (value : nat) (m0 m1 m2 m3 : memory).

Definition mix (x : int) : int := (x lxor (x >> 31)) * 0x1e3779b97f4a7c15.
Definition hash (s : set) : int := mix (mix (mix (mix (high s) + middle s) + low s)).

Fixpoint find_along (path : int) (part : set) (m : memory) : option nat :=
  match m with
  | Blank => None
  | Node w0 w1 w2 value m0 m1 m2 m3 =>
      if (low part =? w0) && (middle part =? w1) && (high part =? w2) then Some value else
      let turn := path >> 61 in
      if turn =? 0 then find_along (path << 2) part m0
      else if turn =? 1 then find_along (path << 2) part m1
      else if turn =? 2 then find_along (path << 2) part m2
      else find_along (path << 2) part m3
  end.

Fixpoint add_along (path : int) (part : set) (n : nat) (m : memory) : memory :=
  match m with
  | Blank => Node (low part) (middle part) (high part) n Blank Blank Blank Blank
  | Node w0 w1 w2 value m0 m1 m2 m3 =>
      let turn := path >> 61 in
      if turn =? 0 then Node w0 w1 w2 value (add_along (path << 2) part n m0) m1 m2 m3
      else if turn =? 1 then Node w0 w1 w2 value m0 (add_along (path << 2) part n m1) m2 m3
      else if turn =? 2 then Node w0 w1 w2 value m0 m1 (add_along (path << 2) part n m2) m3
      else Node w0 w1 w2 value m0 m1 m2 (add_along (path << 2) part n m3)
  end.

Definition recall (part : set) (m : memory) : option nat := find_along (hash part) part m.
Definition remember (part : set) (n : nat) (m : memory) : memory := add_along (hash part) part n m.
