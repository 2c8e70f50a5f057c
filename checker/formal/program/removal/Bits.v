(* Sets of numbers below 315, in five words of 63 bits. Four would hold only 252 of 256 items. *)
From Coq Require Import Bool List Uint63.
Local Open Scope uint63_scope.

Record bits := Bits { w0 : int; w1 : int; w2 : int; w3 : int; w4 : int }.

Definition nothing : bits := Bits 0 0 0 0 0.

Definition join (a b : bits) : bits :=
  Bits (w0 a lor w0 b) (w1 a lor w1 b) (w2 a lor w2 b) (w3 a lor w3 b) (w4 a lor w4 b).

Definition both (a b : bits) : bits :=
  Bits (w0 a land w0 b) (w1 a land w1 b) (w2 a land w2 b) (w3 a land w3 b) (w4 a land w4 b).

Definition complement (a : bits) : bits :=
  let all := 0x7fffffffffffffff in
  Bits (all - w0 a) (all - w1 a) (all - w2 a) (all - w3 a) (all - w4 a).

Definition minus (a b : bits) : bits := both a (complement b).

Definition overlap (a b : bits) : bool :=
  negb ((w0 a land w0 b) lor (w1 a land w1 b) lor (w2 a land w2 b) lor (w3 a land w3 b)
        lor (w4 a land w4 b) =? 0).

Definition same_bits (a b : bits) : bool :=
  (w0 a =? w0 b) && (w1 a =? w1 b) && (w2 a =? w2 b) && (w3 a =? w3 b) && (w4 a =? w4 b).

(* As numbers. *)
Definition less (a b : bits) : bool :=
  if negb (w4 a =? w4 b) then w4 a <? w4 b
  else if negb (w3 a =? w3 b) then w3 a <? w3 b
  else if negb (w2 a =? w2 b) then w2 a <? w2 b
  else if negb (w1 a =? w1 b) then w1 a <? w1 b
  else w0 a <? w0 b.

Definition is_set (word i : int) : bool := negb ((word >> i) << 62 =? 0).

Definition member (s : bits) (i : int) : bool :=
  if i <? 63 then is_set (w0 s) i
  else if i <? 126 then is_set (w1 s) (i - 63)
  else if i <? 189 then is_set (w2 s) (i - 126)
  else if i <? 252 then is_set (w3 s) (i - 189)
  else is_set (w4 s) (i - 252).

Definition insert (i : int) (s : bits) : bits :=
  let (a, b, c, d, e) := s in
  if i <? 63 then Bits (a lor 1 << i) b c d e
  else if i <? 126 then Bits a (b lor 1 << (i - 63)) c d e
  else if i <? 189 then Bits a b (c lor 1 << (i - 126)) d e
  else if i <? 252 then Bits a b c (d lor 1 << (i - 189)) e
  else Bits a b c d (e lor 1 << (i - 252)).

Fixpoint insert_all (numbers : list int) (s : bits) : bits :=
  match numbers with nil => s | i :: rest => insert_all rest (insert i s) end.

Definition bits_of (numbers : list int) : bits := insert_all numbers nothing.

(* Adds the image of each number to [s]. Fails unless each is new, so that [f] is one to one. *)
Fixpoint distinct_images {A} (f : A -> int) (numbers : list A) (s : bits) : option bits :=
  match numbers with
  | nil => Some s
  | x :: rest =>
      let y := f x in
      if (y <? 315) && negb (member s y) then distinct_images f rest (insert y s) else None
  end.
