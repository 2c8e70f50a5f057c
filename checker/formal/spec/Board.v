(* What a board means (docs/format-boards.md §2 and §3), over the integers Z, which have no bounds.
   Coq gives an undefined step some value, but the checker refuses a proof that runs one. *)
From Coq Require Import ZArith List.
From Gamecert Require Import Parts.
Import ListNotations.
Local Open Scope Z_scope.

Inductive operand := Integer (z : Z) | Field (i : Z) | Earlier (i : Z).
Inductive binary :=
  Add | Sub | Mul | Div | Mod | And | Or | Xor | Shl | Shr | Less | Equal | Min | Max.
Inductive step :=
| Binary (op : binary) (a b : operand) | Count (a : operand) | Select (c a b : operand)
| Get (k : Z) (a : operand).

(* The operands of [Give] are already cut into parts. *)
Inductive rule :=
| Step (s : step) (rest : rule) | If (a : operand) (rest : rule) | Unless (a : operand) (rest : rule)
| Give (parts : list (list operand)).

Record board := {
  tables : list (list Z);
  board_moves : list (list rule);
  maximises_rules : list rule;
  result_rules : list rule
}.

Definition fields := list Z.

Definition apply (op : binary) (a b : Z) : Z :=
  match op with
  | Add => a + b | Sub => a - b | Mul => a * b | Div => a / b | Mod => a mod b
  | And => Z.land a b | Or => Z.lor a b | Xor => Z.lxor a b
  | Shl => a * 2 ^ b | Shr => a / 2 ^ b
  | Less => Z.b2z (a <? b) | Equal => Z.b2z (a =? b) | Min => Z.min a b | Max => Z.max a b
  end.

(* [xI p] is 2p + 1, [xO p] is 2p and [xH] is 1. *)
Fixpoint ones_in (p : positive) : Z :=
  match p with xI p => 1 + ones_in p | xO p => ones_in p | xH => 1 end.
Definition ones (a : Z) : Z := match a with Zpos p => ones_in p | _ => 0 end.

Definition entry {A} (items : list A) (i : Z) (default : A) : A := nth (Z.to_nat i) items default.

Section Run.
Variables (b : board) (p : fields).

(* [t] holds the values of the steps so far. *)
Definition operand_value (t : list Z) (a : operand) : Z :=
  match a with Integer z => z | Field i => entry p i 0 | Earlier i => entry t i 0 end.

Definition step_value (value : operand -> Z) (s : step) : Z :=
  match s with
  | Binary op x y => apply op (value x) (value y)
  | Count x => ones (value x mod 2 ^ 64)
  | Select c x y => if value c =? 0 then value y else value x
  | Get k x => entry (entry (tables b) k []) (value x) 0
  end.

Fixpoint run_rule (r : rule) (t : list Z) : option (list fields) :=
  match r with
  | Step s rest => run_rule rest (t ++ [step_value (operand_value t) s])
  | If a rest => if operand_value t a =? 0 then None else run_rule rest t
  | Unless a rest => if operand_value t a =? 0 then run_rule rest t else None
  | Give parts => Some (map (map (operand_value t)) parts)
  end.

(* What the first rule that gives anything gives. *)
Fixpoint run_rules (rules : list rule) : option (list fields) :=
  match rules with
  | [] => None
  | r :: rest => match run_rule r [] with None => run_rules rest | given => given end
  end.
End Run.

Definition board_leaves (b : board) (p : fields) (left : list fields) : Prop :=
  exists rules, In rules (board_moves b) /\ run_rules b p rules = Some left.

Definition board_move (b : board) : list fields -> list fields -> Prop :=
  in_one_part (board_leaves b).

(* Scores are about positions of one part. *)
Definition number_by (b : board) (rules : list rule) (position : list fields) : Z :=
  match map (fun p => run_rules b p rules) position with [Some [[n]]] => n | _ => 0 end.

Definition maximises_on (b : board) position := negb (number_by b (maximises_rules b) position =? 0).
Definition result_on (b : board) position := number_by b (result_rules b) position.
