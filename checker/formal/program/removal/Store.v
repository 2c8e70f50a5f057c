(* The parts proved so far, with their values: the tree of Memory.v, for five words. *)
From Coq Require Import Uint63.
From Gamecert Require Import Memory Bits.
Local Open Scope uint63_scope.

Inductive store := Vacant | Entry (part : bits) (value : nat) (s0 s1 s2 s3 : store).

Definition path_of (s : bits) : int :=
  mix (mix (mix (mix (mix (mix (w4 s) + w3 s) + w2 s) + w1 s) + w0 s)).

Fixpoint look_along (path : int) (part : bits) (s : store) : option nat :=
  match s with
  | Vacant => None
  | Entry here value s0 s1 s2 s3 =>
      if same_bits part here then Some value else
      let turn := path >> 61 in
      look_along (path << 2) part
        (if turn =? 0 then s0 else if turn =? 1 then s1 else if turn =? 2 then s2 else s3)
  end.

Fixpoint put_along (path : int) (part : bits) (n : nat) (s : store) : store :=
  match s with
  | Vacant => Entry part n Vacant Vacant Vacant Vacant
  | Entry here value s0 s1 s2 s3 =>
      let turn := path >> 61 in
      if turn =? 0 then Entry here value (put_along (path << 2) part n s0) s1 s2 s3
      else if turn =? 1 then Entry here value s0 (put_along (path << 2) part n s1) s2 s3
      else if turn =? 2 then Entry here value s0 s1 (put_along (path << 2) part n s2) s3
      else Entry here value s0 s1 s2 (put_along (path << 2) part n s3)
  end.

Definition look_up (part : bits) (s : store) : option nat := look_along (path_of part) part s.
Definition put (part : bits) (n : nat) (s : store) : store := put_along (path_of part) part n s.
