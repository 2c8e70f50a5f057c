(* The one judgement, "this position has Grundy value n" (format §5.1 and §5.2). *)
From Coq Require Import Bool String Arith List Uint63.
From Gamecert Require Import Statement Input Choices Sets Memory Rules.
Import ListNotations.

Definition prover := list set -> nat -> memory -> cursor -> result (memory * cursor).

Fixpoint among (move : set) (moves : list set) : bool :=
  match moves with [] => false | other :: rest => same_set move other || among move rest end.

Section Part.
Variables (f : file) (prove : prover) (moves : list set) (n : nat).

(* Every lower value is the value of an option. Returns the moves that this answers. *)
Fixpoint reach_lower (values : list nat) (m : memory) (c : cursor)
    : result (list set * memory * cursor) :=
  match values with
  | [] => Ok ([], m, c)
  | lower :: rest =>
      do (index, c) <- choose_reply f (count moves) c;
      match pick moves index with
      | None => reject "a choice is out of range"
      | Some move =>
          do (m, c) <- prove (after move moves) lower m c;
          do (answered, m, c) <- reach_lower rest m c;
          Ok (move :: answered, m, c)
      end
  end.

(* No option has the value n: it has a move to n, or a lower value. *)
Fixpoint answer (open answered : list set) (m : memory) (c : cursor) : result (memory * cursor) :=
  match open with
  | [] => Ok (m, c)
  | move :: rest =>
      if among move answered then answer rest answered m c else
      let option := after move moves in
      let lower_values := seq 0 n in
      do (index, c) <- choose_reply f (count option + count lower_values)%uint63 c;
      match pick option index with
      | Some reply =>
          do (m, c) <- prove (after reply option) n m c;
          answer rest (reply :: answered) m c   (* the pair rule *)
      | None =>
          match pick lower_values (index - count option)%uint63 with
          | Some lower => do (m, c) <- prove option lower m c; answer rest answered m c
          | None => reject "a choice is out of range"
          end
      end
  end.

Definition prove_part (m : memory) (c : cursor) : result (memory * cursor) :=
  do c <- count_position c;
  do (answered, m, c) <- reach_lower (seq 0 n) m c;
  answer moves answered m c.
End Part.

(* Each level removes numbers, so a depth of k is never used up. *)
Fixpoint prove (f : file) (depth : nat) (moves : list set) (n : nat) (m : memory) (c : cursor)
    : result (memory * cursor) :=
  match split moves n with
  | ([], missing) => require (missing =? 0)%nat else wrong_value; Ok (m, c)
  | (part, missing) =>
      let key := union_all part in
      match recall key m, depth with
      | Some value, _ => require (value =? missing)%nat else wrong_value; Ok (m, c)
      | None, O => too_deep
      | None, S depth =>
          do (m, c) <- prove_part f (prove f depth) part missing m c;
          Ok (remember key missing m, c)
      end
  end.
