(* The integers from -2^63 to 2^63 - 1, and the steps of a board on them (format-boards §2). The
   usual steps are made on words, and the others on Z. *)
From Coq Require Import Bool ZArith String Uint63.
From Gamecert Require Import Statement Board Input Store.
Local Open Scope uint63_scope.

(* [Inverted m] is -1 - m, whose bits are those of m inverted. *)
Inductive i64 := Plain (m : int) | Inverted (m : int).

Notation overflow := (give_up "a value does not fit 64 bits").
Notation undefined := (reject "a step of the board is undefined").
Notation all_ones := 0x7fffffffffffffff.

Definition integer_of (a : i64) : Z :=
  match a with Plain m => as_Z m | Inverted m => Z.lnot (as_Z m) end.

Definition word_of (z : Z) : result int :=
  require (0 <=? z)%Z && (z <? 0x8000000000000000)%Z else overflow; Ok (of_Z z).

Definition fit (z : Z) : result i64 :=
  if (z <? 0)%Z then do m <- word_of (Z.lnot z); Ok (Inverted m)
  else do m <- word_of z; Ok (Plain m).

Definition invert (a : i64) : i64 := match a with Plain m => Inverted m | Inverted m => Plain m end.
Definition is_nought (a : i64) : bool := match a with Plain m => m =? 0 | Inverted _ => false end.
Definition truth (b : bool) : i64 := Plain (if b then 1 else 0).

Definition equal (a b : i64) : bool :=
  match a, b with Plain m, Plain n | Inverted m, Inverted n => m =? n | _, _ => false end.

Definition lesser (a b : i64) : bool :=
  match a, b with
  | Plain m, Plain n | Inverted n, Inverted m => m <? n
  | Inverted _, Plain _ => true
  | Plain _, Inverted _ => false
  end.

Definition sum (a b : i64) : result i64 :=
  match a, b with
  | Plain m, Plain n => require m <=? all_ones - n else overflow; Ok (Plain (m + n))
  | Inverted m, Inverted n => require m <? all_ones - n else overflow; Ok (Inverted (m + n + 1))
  | Plain m, Inverted n | Inverted n, Plain m =>
      Ok (if n <? m then Plain (m - n - 1) else Inverted (n - m))
  end.

Definition bit_and (a b : i64) : i64 :=
  match a, b with
  | Plain m, Plain n => Plain (m land n)
  | Plain m, Inverted n | Inverted n, Plain m => Plain (m land (all_ones - n))
  | Inverted m, Inverted n => Inverted (m lor n)
  end.

Definition bit_or (a b : i64) : i64 := invert (bit_and (invert a) (invert b)).

Definition on_Z (op : binary) (a b : i64) : result i64 :=
  fit (apply op (integer_of a) (integer_of b)).

Definition shift_left (a : i64) (n : int) : result i64 :=
  match a with
  | Plain m => require m <=? all_ones >> n else overflow; Ok (Plain (m << n))
  | Inverted _ => require n <? 64 else overflow; on_Z Shl a (Plain n)
  end.

Definition compute (op : binary) (a b : i64) : result i64 :=
  match op with
  | Add => sum a b
  | Sub => do c <- sum (invert a) b; Ok (invert c)
  | Mul => on_Z op a b
  | Div | Mod => if is_nought b then undefined else on_Z op a b
  | And => Ok (bit_and a b)
  | Or => Ok (bit_or a b)
  | Xor => Ok (bit_and (bit_or a b) (invert (bit_and a b)))
  | Shl => match b with Plain n => shift_left a n | Inverted _ => undefined end
  | Shr =>
      match a, b with
      | Plain m, Plain n => Ok (Plain (m >> n))
      | Inverted m, Plain n => Ok (Inverted (m >> n))
      | _, Inverted _ => undefined
      end
  | Less => Ok (truth (lesser a b))
  | Equal => Ok (truth (equal a b))
  | Min => Ok (if lesser a b then a else b)
  | Max => Ok (if lesser a b then b else a)
  end.

Definition count_ones (a : i64) : result i64 :=
  let z := integer_of a in fit (ones (if (z <? 0)%Z then z + 0x10000000000000000 else z)%Z).

Definition i64_keys : keys i64 :=
  {| same_key := equal; hash a := match a with Plain m => m | Inverted m => mix (m + 1) end |}.
