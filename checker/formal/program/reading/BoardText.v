(* The text of a board, and its starts (format-boards §1 and §3). *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement Board Input Header Text.
Import ListNotations.
Local Open Scope uint63_scope.

Definition operations : list (list int * binary) :=
  map (fun '(name, op) => (codes name, op))
    [("add", Add); ("sub", Sub); ("mul", Mul); ("div", Div); ("mod", Mod); ("and", And); ("or", Or);
     ("xor", Xor); ("shl", Shl); ("shr", Shr); ("lt", Less); ("eq", Equal); ("min", Min);
     ("max", Max)]%string.

(* No list in a board is as long as its text may be. *)
Definition longest : int := 1 << 24.

Fixpoint cut {A} (size : nat) (parts : nat) (items : list A) : list (list A) :=
  match parts with O => [] | S parts => firstn size items :: cut size parts (skipn size items) end.

Section Text.
Variables (f : file) (t : text).
Notation char_at := (char_at f t).
Notation word := (word f t).

Definition integer : reader Z := fun i =>
  let is_negative := char_at i =? dash in
  do (n, i) <- natural f t (if is_negative then i + 1 else i);
  require if is_negative then (0 <? n)%Z && (n <=? 0x8000000000000000)%Z
          else (n <? 0x8000000000000000)%Z else reject "an integer is out of range, or is -0";
  Ok (if is_negative then Z.opp n else n, i).

Definition ended {A} (line : reader A) : reader A := fun i =>
  do (a, i) <- line i;
  require char_at i =? line_feed else misspelled;
  Ok (a, i + 1).

(* The shape and the labels bear on no verdict. *)
Definition labelled (keyword : string) : reader unit := fun i =>
  let printable i := char_at i - 32 <? 95 in
  let rest_of_line := ended (as_long_as printable (fun i => Ok (tt, i + 1)) longest) in
  do (label, i) <- named f t keyword rest_of_line i;
  if label then misspelled else Ok (tt, i).

Definition begins (keyword : string) (i : int) : bool := if word keyword i then true else false.

Definition index_below (bound : Z) : reader Z := fun i =>
  do (n, i) <- natural f t i;
  require (n <? bound)%Z else reject "an operand names a field or step that is not there";
  Ok (n, i).

Section Rule.
Variables (size table_count : Z) (is_score : bool).

Definition read_operand (steps : Z) : reader operand := fun i =>
  if char_at i =? 112 (* p *) then do (n, i) <- index_below size (i + 1); Ok (Field n, i)
  else if char_at i =? 116 (* t *) then do (n, i) <- index_below steps (i + 1); Ok (Earlier n, i)
  else do (n, i) <- integer i; Ok (Integer n, i).

Definition step_of (name : list int) (operands : list operand) : result step :=
  match find (fun known => same_ints name (fst known)) operations, operands with
  | Some (_, op), [a; b] => Ok (Binary op a b)
  | None, [a] => require same_ints name (codes "count") else misspelled; Ok (Count a)
  | None, [c; a; b] => require same_ints name (codes "select") else misspelled; Ok (Select c a b)
  | None, [Integer k; a] =>
      require same_ints name (codes "get") && (0 <=? k)%Z && (k <? table_count)%Z else misspelled;
      Ok (Get k a)
  | _, _ => misspelled
  end.

Definition give_of (operands : list operand) : result rule :=
  let given := as_Z (count operands) in
  require if is_score then (given =? 1)%Z else (given mod size =? 0)%Z
    else reject "`give` has the wrong number of operands";
  if is_score then Ok (Give [operands])
  else Ok (Give (cut (Z.to_nat size) (Z.to_nat (given / size)) operands)).

(* [lines] holds the lines so far, last first, each waiting for the rest of the rule. *)
Definition read_line '((lines, steps, i) : list (rule -> rule) * Z * int) :=
  let is_letter i := char_at i - 97 <? 26 in
  do (name, i) <- as_long_as is_letter (fun i => Ok (char_at i, i + 1)) longest i;
  do (operands, i) <- ended (each_after f t space (read_operand steps) longest) i;
  if same_ints name (codes "give")
  then do last <- give_of operands; Ok (Stop (fold_left (fun rest line => line rest) lines last, i))
  else match operands, same_ints name (codes "if"), same_ints name (codes "unless") with
       | [a], true, _ => Ok (Again (If a :: lines, steps, i))
       | [a], _, true => Ok (Again (Unless a :: lines, steps, i))
       | _, _, _ => do s <- step_of name operands; Ok (Again (Step s :: lines, Z.succ steps, i))
       end.

Definition read_rule_list : reader (list rule) :=
  let more i :=
    (i <? text_end t) && negb (begins "move " i || begins "maximises" i || begins "result" i) in
  as_long_as more (fun i => loop read_line ([], 0%Z, i)) longest.
End Rule.

(* The board, its number of fields, and whether it has scoring. *)
Definition read_board : reader (board * Z * bool) := fun i =>
  require text_size t <=? longest else reject "a board may take at most 16 MiB";
  do (size, i) <- named f t "fields " (ended (number_in f t 1 256)) i;
  let size := Z.of_N size in
  do (_, i) <- labelled "shape " i;
  let read_table := named f t "table " (ended (joined_by f t space integer longest)) in
  do (tables, i) <- as_long_as (begins "table ") read_table longest i;
  let rule_list := read_rule_list size (as_Z (count tables)) in
  let read_move i := do (_, i) <- labelled "move " i; rule_list false i in
  do (moves, i) <- as_long_as (begins "move ") read_move longest i;
  if i =? text_end t then Ok (Build_board tables moves [] [], size, false, i) else
  do (_, i) <- ended (word "maximises") i;
  do (maximises, i) <- rule_list true i;
  do (_, i) <- ended (word "result") i;
  do (result, i) <- rule_list true i;
  Ok (Build_board tables moves maximises result, size, true, i).
End Text.

Definition read_parts (f : file) (size : Z) : list text -> result (list fields) :=
  try_all (fun t =>
    do part <- whole_text (fun t => joined_by f t comma (integer f t) 256) t;
    require (as_Z (count part) =? size)%Z
      else reject "a part of a start has the wrong number of fields";
    Ok part).
