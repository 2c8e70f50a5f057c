(* What is proved so far: a tree with an entry in every node. A hash picks the path, two bits at a
   time; only equality finds a key. *)
From Coq Require Import Bool List Uint63.
Local Open Scope uint63_scope.

Record keys (K : Type) := { same_key : K -> K -> bool; hash : K -> int }.
Arguments same_key {K}.
Arguments hash {K}.

Definition mix (x : int) : int := (x lxor (x >> 31)) * 0x1e3779b97f4a7c15.

Definition int_keys : keys int := {| same_key a b := a =? b; hash x := x |}.

Section Lists.
Context {K : Type} (k : keys K).

Fixpoint same_list (a b : list K) : bool :=
  match a, b with
  | nil, nil => true
  | x :: a, y :: b => same_key k x y && same_list a b
  | _, _ => false
  end.

Fixpoint hash_list (so_far : int) (items : list K) : int :=
  match items with nil => so_far | x :: rest => hash_list (mix so_far + hash k x) rest end.

Definition list_keys : keys (list K) := {| same_key := same_list; hash := hash_list 1 |}.
End Lists.

(* The hash lies in the node, which saves a cache miss at each level. *)
Inductive store (K V : Type) :=
  Vacant | Entry (code : int) (key : K) (value : V) (s0 s1 s2 s3 : store K V).
Arguments Vacant {K V}.
Arguments Entry {K V}.

Section Store.
Context {K V : Type} (k : keys K).

Fixpoint look_along (code path : int) (key : K) (s : store K V) : option V :=
  match s with
  | Vacant => None
  | Entry c here value s0 s1 s2 s3 =>
      if (c =? code) && same_key k key here then Some value else
      let turn := path >> 61 in
      look_along code (path << 2) key
        (if turn =? 0 then s0 else if turn =? 1 then s1 else if turn =? 2 then s2 else s3)
  end.

Fixpoint put_along (code path : int) (key : K) (new : V) (s : store K V) : store K V :=
  match s with
  | Vacant => Entry code key new Vacant Vacant Vacant Vacant
  | Entry c here value s0 s1 s2 s3 =>
      if (c =? code) && same_key k key here then Entry c key new s0 s1 s2 s3 else
      let turn := path >> 61 in
      if turn =? 0 then Entry c here value (put_along code (path << 2) key new s0) s1 s2 s3
      else if turn =? 1 then Entry c here value s0 (put_along code (path << 2) key new s1) s2 s3
      else if turn =? 2 then Entry c here value s0 s1 (put_along code (path << 2) key new s2) s3
      else Entry c here value s0 s1 s2 (put_along code (path << 2) key new s3)
  end.

Definition look_up (key : K) (s : store K V) : option V :=
  let code := mix (mix (hash k key)) in look_along code code key s.

Definition put (key : K) (new : V) (s : store K V) : store K V :=
  let code := mix (mix (hash k key)) in put_along code code key new s.
End Store.
