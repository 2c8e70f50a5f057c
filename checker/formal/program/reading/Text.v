(* Words, numbers and lists in a string of the header (format-games §1). *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement Input Header.
Import ListNotations.
Local Open Scope uint63_scope.

Definition is_in (numbers : list N) (x : N) : bool := existsb (N.eqb x) numbers.

Fixpoint rising (numbers : list N) : bool :=
  match numbers with
  | a :: (b :: _) as rest => (a <? b)%N && rising rest
  | _ => true
  end.

Notation misspelled := (reject "the parameters or a start are not spelled as the format requires").
Notation line_feed := 10.
Notation space := 32.
Notation plus := 43.
Notation comma := 44.
Notation dash := 45.
Notation slash := 47.

Definition text_end (t : text) : int := text_at t + text_size t.

Definition whole_text {A} (read : text -> reader A) (t : text) : result A :=
  do (a, i) <- read t (text_at t);
  require i =? text_end t else misspelled;
  Ok a.

Definition as_long_as {A} (more : int -> bool) (item : reader A) (most : int) : reader (list A) :=
  let step '(items, n, i) :=
    if negb (more i) then Ok (Stop (rev' items, i)) else
    require n <? most else reject "a list in the parameters or a start is too long";
    do (next, i) <- item i; Ok (Again (next :: items, n + 1, i)) in
  fun i => loop step ([], 0, i).

Section Text.
Variables (f : file) (t : text).

(* 0 is no part of any spelling. *)
Definition char_at (i : int) : int := if i <? text_end t then byte f i else 0.

Definition chars (expected : list int) : reader unit := fun i =>
  require (i + count expected <=? text_end t) && bytes_are f i expected else misspelled;
  Ok (tt, i + count expected).

Definition word (spelled : string) : reader unit := chars (codes spelled).

Definition named {A} (name : string) (value : reader A) : reader A := fun i =>
  do (_, i) <- word name i; value i.

Definition is_digit (i : int) : bool := char_at i - 48 <? 10.

Fixpoint digits_from (most : nat) (n i : int) : int * int :=
  match most with
  | S most => if is_digit i then digits_from most (10 * n + char_at i - 48) (i + 1) else (n, i)
  | O => (n, i)
  end.

(* Up to 19 digits, of which a word holds 18. A digit that is left over, as after a leading zero,
   fits nothing that may follow. *)
Definition natural : reader Z := fun i =>
  require is_digit i else misspelled;
  if char_at i =? 48 then Ok (0%Z, i + 1) else
  let (n, i) := digits_from 18 0 i in
  if is_digit i then Ok (Z.add (10 * as_Z n) (as_Z (char_at i - 48)), i + 1) else Ok (as_Z n, i).

Definition number_in (least most : Z) : reader N := fun i =>
  do (n, i) <- natural i;
  require (least <=? n)%Z && (n <=? most)%Z else reject "a number is out of range";
  Ok (Z.to_N n, i).

Definition any_number : reader N := number_in 0 0xffffffff.

(* Items with [separator] before each. *)
Definition each_after {A} (separator : int) (item : reader A) : int -> reader (list A) :=
  as_long_as (fun i => char_at i =? separator) (fun i => item (i + 1)).

Definition joined_by {A} (separator : int) (item : reader A) (most : int)
    : reader (list A) := fun i =>
  do (first, i) <- item i;
  do (rest, i) <- each_after separator item (most - 1) i;
  Ok (first :: rest, i).

Definition or_none {A} (some : reader (list A)) : reader (list A) := fun i =>
  if char_at i =? dash then Ok ([], i + 1) else some i.

Definition rising_list (most : int) : reader (list N) := fun i =>
  do (numbers, i) <- joined_by comma any_number most i;
  require rising numbers else reject "a list in the parameters or a start does not rise";
  Ok (numbers, i).
End Text.
