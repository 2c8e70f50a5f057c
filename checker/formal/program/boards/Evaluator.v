(* Runs a board (format-boards §2 and §3). It is first put into a form that needs no Z. *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement Board Input Store Multisets Numbers.
Import ListNotations.

(* The values of a rule's steps are held last first. *)
Inductive argument := Known (a : i64) | InField (i : int) | StepsBack (i : int).

Inductive code :=
| DoBinary (op : binary) (a b : argument) (rest : code)
| DoCount (a : argument) (rest : code)
| DoSelect (c a b : argument) (rest : code)
| DoGet (table : store int i64) (a : argument) (rest : code)
| DoGuard (wants_nought : bool) (a : argument) (rest : code)
| DoGive (parts : list (list argument)).

Definition prepare_operand (steps : Z) (a : operand) : result argument :=
  match a with
  | Integer z => do a <- fit z; Ok (Known a)
  | Field i => do i <- word_of i; Ok (InField i)
  | Earlier i => do _ <- word_of i; do back <- word_of (steps - 1 - i); Ok (StepsBack back)
  end.

Fixpoint prepare_table (entries : list Z) (next : Z) (table : store int i64)
    : result (store int i64) :=
  match entries with
  | [] => Ok table
  | z :: rest =>
      do a <- fit z; do i <- word_of next; prepare_table rest (Z.succ next) (put int_keys i a table)
  end.

Fixpoint prepare_rule (tables : list (store int i64)) (steps : Z) (r : rule) : result code :=
  let prepare := prepare_operand steps in
  match r with
  | Step s rest =>
      do rest <- prepare_rule tables (Z.succ steps) rest;
      match s with
      | Binary op a b => do a <- prepare a; do b <- prepare b; Ok (DoBinary op a b rest)
      | Count a => do a <- prepare a; Ok (DoCount a rest)
      | Select c a b =>
          do c <- prepare c; do a <- prepare a; do b <- prepare b; Ok (DoSelect c a b rest)
      | Get k a => do a <- prepare a; Ok (DoGet (entry tables k Vacant) a rest)
      end
  | If a rest =>
      do a <- prepare a; do rest <- prepare_rule tables steps rest; Ok (DoGuard false a rest)
  | Unless a rest =>
      do a <- prepare a; do rest <- prepare_rule tables steps rest; Ok (DoGuard true a rest)
  | Give parts => do parts <- try_all (try_all prepare) parts; Ok (DoGive parts)
  end.

Record program :=
  { move_code : list (list code); maximises_code : list code; result_code : list code }.

Definition prepare_board (b : board) : result program :=
  do tables <- try_all (fun entries => prepare_table entries 0 Vacant) (tables b);
  let prepare := try_all (prepare_rule tables 0) in
  do moves <- try_all prepare (board_moves b);
  do maximises <- prepare (maximises_rules b);
  do result <- prepare (result_rules b);
  Ok (Build_program moves maximises result).

Fixpoint item_at (items : list i64) (i : int) : i64 :=
  match items with
  | [] => Plain 0
  | a :: rest => if (i =? 0)%uint63 then a else item_at rest (i - 1)%uint63
  end.

Definition fetch (p t : list i64) (a : argument) : i64 :=
  match a with Known a => a | InField i => item_at p i | StepsBack i => item_at t i end.

Fixpoint run_code (p t : list i64) (c : code) : result (option (list (list i64))) :=
  match c with
  | DoBinary op a b rest => do v <- compute op (fetch p t a) (fetch p t b); run_code p (v :: t) rest
  | DoCount a rest => do v <- count_ones (fetch p t a); run_code p (v :: t) rest
  | DoSelect c a b rest =>
      run_code p (fetch p t (if is_nought (fetch p t c) then b else a) :: t) rest
  | DoGet table a rest =>
      match match fetch p t a with Plain i => look_up int_keys i table | Inverted _ => None end with
      | Some v => run_code p (v :: t) rest
      | None => undefined
      end
  | DoGuard wants_nought a rest =>
      if Bool.eqb (is_nought (fetch p t a)) wants_nought then run_code p t rest else Ok None
  | DoGive parts => Ok (Some (map (map (fetch p t)) parts))
  end.

Fixpoint run_first (p : list i64) (rules : list code) : result (option (list (list i64))) :=
  match rules with
  | [] => Ok None
  | c :: rest => match run_code p [] c with Ok None => run_first p rest | given => given end
  end.

Fixpoint run_moves (p : list i64) (moves : list (list code)) : result (list (list (list i64))) :=
  match moves with
  | [] => Ok []
  | rules :: rest =>
      do given <- run_first p rules;
      match given with
      | None => run_moves p rest
      | Some option => do later <- run_moves p rest; Ok (option :: later)
      end
  end.

Definition board_rules (b : program) : part_rules (list i64) := {|
  options_of p := run_moves p (move_code b);
  part_less := list_less lesser;
  one_part_keys := list_keys i64_keys |}.

Definition run_number (rules : list code) (position : list (list i64)) : result i64 :=
  match position with
  | [p] =>
      do given <- run_first p rules;
      match given with Some [[n]] => Ok n | _ => reject "the rules of scoring give nothing" end
  | _ => reject "in a bound, every position must have one part"
  end.
