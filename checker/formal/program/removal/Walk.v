(* The one judgement, "this position has Grundy value n", for any number of parts (format §5.1
   and §5.2). A position is its items, for the advice, and its legal moves. *)
From Coq Require Import Bool String Arith List Uint63.
From Gamecert Require Import Statement Input Choices Bits Moves Split Store.
Import ListNotations.

Definition walker := bits -> list move -> nat -> store -> cursor -> result (store * cursor).

Notation out_of_range := (reject "a choice is out of range").

(* Each copy of a repeated move is answered for itself. *)
Fixpoint is_among (a : move) (moves : list move) : bool :=
  match moves with
  | [] => false
  | b :: rest =>
      (number a =? number b)%uint63 && same_bits (removes a) (removes b) || is_among a rest
  end.

Section Part.
Variables (f : file) (walk : walker) (position : bits) (moves : list move) (n : nat).

(* Every lower value is the value of an option. Returns the moves that this answers. *)
Fixpoint walk_lower (values : list nat) (s : store) (c : cursor)
    : result (list move * store * cursor) :=
  match values with
  | [] => Ok ([], s, c)
  | lower :: rest =>
      do (index, c) <- choose_reply f (count moves) c;
      match pick moves index with
      | None => out_of_range
      | Some a =>
          do (s, c) <- walk (minus position (removes a)) (left_by a moves) lower s c;
          do (answered, s, c) <- walk_lower rest s c;
          Ok (a :: answered, s, c)
      end
  end.

(* No option has the value n: it has a move to n, or a lower value. *)
Fixpoint walk_others (open answered : list move) (s : store) (c : cursor)
    : result (store * cursor) :=
  match open with
  | [] => Ok (s, c)
  | a :: rest =>
      if is_among a answered then walk_others rest answered s c else
      let option := minus position (removes a) in
      let replies := left_by a moves in
      let lower_values := seq 0 n in
      do (index, c) <- choose_reply f (count replies + count lower_values)%uint63 c;
      match pick replies index with
      | Some b =>
          do (s, c) <- walk (minus option (removes b)) (left_by b replies) n s c;
          walk_others rest (if blocks b a then answered else b :: answered) s c   (* the pair rule *)
      | None =>
          match pick lower_values (index - count replies)%uint63 with
          | Some lower => do (s, c) <- walk option replies lower s c; walk_others rest answered s c
          | None => out_of_range
          end
      end
  end.

Definition walk_part (s : store) (c : cursor) : result (store * cursor) :=
  do c <- count_position c;
  do (answered, s, c) <- walk_lower (seq 0 n) s c;
  walk_others moves answered s c.
End Part.

(* The last part must have the value that is missing. The file gives that of any other. *)
Definition value_to_prove (f : file) (new : part) (rest : list part) (missing : nat) (c : cursor)
    : result (nat * cursor) :=
  match rest with
  | [] => Ok (missing, c)
  | _ => do (value, c) <- choose f (count (part_moves new) + 1)%uint63 c; Ok (small_nat value, c)
  end.

Fixpoint walk_parts (f : file) (walk : walker) (parts : list part) (missing : nat) (s : store)
    (c : cursor) : result (store * cursor) :=
  match parts with
  | [] => require missing =? 0 else wrong_value; Ok (s, c)
  | first :: rest =>
      match look_up (key first) s with
      | Some value => walk_parts f walk rest (Nat.lxor missing value) s c
      | None =>
          do (value, c) <- value_to_prove f first rest missing c;
          do (s, c) <- walk_part f walk (key first) (part_moves first) value s c;
          walk_parts f walk rest (Nat.lxor missing value) (put (key first) value s) c
      end
  end.

(* Each level removes an item, so a depth above the number of items is never used up. *)
Fixpoint walk (all : list move) (hints : advice) (f : file) (depth : nat) (position : bits)
    (moves : list move) (n : nat) (s : store) (c : cursor) : result (store * cursor) :=
  match depth with
  | O => too_deep
  | S depth =>
      do (known, parts) <- split_up all hints position moves;
      walk_parts f (walk all hints f depth) parts (Nat.lxor n known) s c
  end.
