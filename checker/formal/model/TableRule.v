(* The table rule (format-games §2.1 and §2.4) and the period rule (format-collections §4). *)
From Coq Require Import Arith List.
From Gamecert Require Import Mex Steps.
Import ListNotations.

Section Table.
Context {cell : Type} (same : equality cell) (is_position : cell -> bool).

(* Each option is a list of cells: one, unless heaps split. *)
Variable options : cell -> list (list cell).

(* How many values may follow the greatest so far. *)
Variable room : nat -> nat.

(* Fails if an option has a cell that is not checked yet. *)
Fixpoint values_of (known : cell -> option nat) (all : list (list cell)) : option (list nat) :=
  match all with
  | [] => Some []
  | q :: rest =>
      let? v := xor_of known q in let? values := values_of known rest in Some (v :: values)
  end.

Definition fill (p : cell) '((known, greatest, body) : (cell -> option nat) * nat * list nat) :=
  let? (v, body) := choice (room greatest) body in
  if is_position p then
    let? values := values_of known (options p) in
    must v =? mex values; Some (update same known p v, max greatest v, body)
  else must v =? 0; Some (known, greatest, body).

Definition table (cells : list cell) (body : list nat) : option (cell -> option nat) :=
  let? (known, _, _) := for_each fill cells (blank, 0, body) in Some known.
End Table.

Section Period.
Variable digit : nat -> nat.

Definition rests (amount rest : nat) : list (list nat) :=
  let allowed bit (some : list (list nat)) := if Nat.testbit (digit amount) bit then some else [] in
  if rest =? 0 then allowed 0 [[]]
  else allowed 1 [[rest]] ++ allowed 2 (map (fun x => [x; rest - x]) (seq 1 (rest - 1))).

Definition heap_options (n : nat) : list (list nat) :=
  flat_map (fun amount => rests amount (n - amount)) (seq 1 n).

Definition heap_table (largest : nat) : list nat -> option (nat -> option nat) :=
  table Nat.eq_dec (fun _ => true) heap_options (fun greatest => 2 ^ Nat.log2_up (greatest + 1) + 1)
        (seq 0 (largest + 1)).

(* No move takes more than t. *)
Definition period_rule (t from period : nat) (body : list nat) : option unit :=
  must 0 <? period;
  let end_ := 2 * max from 1 + period + t in
  let? known := heap_table (end_ + period - 1) body in
  let repeats n _ := let? a := known n in let? b := known (n + period) in must a =? b; Some tt in
  for_each repeats (seq from (end_ - from)) tt.
End Period.
