(* The value rule, "this position has Grundy value n", for any game (format §5; format-collections
   §3). *)
From Coq Require Import Bool String Arith NArith List Uint63.
From Gamecert Require Import Statement Input Choices Store.
Import ListNotations.

Record walk_rules (position move key : Type) := {
  moves_at : position -> result (list move);
  after : position -> move -> position;
  split : position -> result (nat * list position);
  key_of : position -> key;
  part_keys : keys key;
  is_among : move -> list move -> bool;
  pairs_with : move -> move -> bool;     (* the pair rule holds for a move and its reply *)
  skips_known : bool                     (* an option whose parts are in memory needs no reply *)
}.
Arguments moves_at {position move key}.
Arguments after {position move key}.
Arguments split {position move key}.
Arguments key_of {position move key}.
Arguments part_keys {position move key}.
Arguments is_among {position move key}.
Arguments pairs_with {position move key}.
Arguments skips_known {position move key}.

(* [Nat.lxor] is slow on unary numbers, and these cases are the usual ones. *)
Definition xor (a b : nat) : nat :=
  match a, b with 0, n | n, 0 => n | _, _ => if a =? b then 0 else Nat.lxor a b end.

Definition most_nested : nat := small_nat 10001.

Section Game.
Context {position move key : Type} (g : walk_rules position move key) (f : file).

Definition memory := store key nat.
Definition recall (p : position) (m : memory) : option nat := look_up (part_keys g) (key_of g p) m.
Definition remember (p : position) (n : nat) (m : memory) : memory :=
  put (part_keys g) (key_of g p) n m.

Definition walker := position -> nat -> memory -> cursor -> result (memory * cursor).

Fixpoint recall_all (parts : list position) (known : nat) (m : memory) : option nat :=
  match parts with
  | [] => Some known
  | p :: rest => match recall p m with Some n => recall_all rest (xor known n) m | None => None end
  end.

Definition known_value (q : position) (m : memory) : option nat :=
  if skips_known g
  then match split g q with Ok (known, parts) => recall_all parts known m | Fail _ => None end
  else None.

Section Part.
Variables (walk : walker) (p : position) (moves : list move) (n : nat).

(* Every lower value is the value of an option. Returns the moves that this answers. *)
Fixpoint walk_lower (values : list nat) (m : memory) (c : cursor)
    : result (list move * memory * cursor) :=
  match values with
  | [] => Ok ([], m, c)
  | lower :: rest =>
      do (index, c) <- choose_reply f (count moves) c;
      match pick moves index with
      | None => out_of_range
      | Some a =>
          do (m, c) <- walk (after g p a) lower m c;
          do (answered, m, c) <- walk_lower rest m c;
          Ok (a :: answered, m, c)
      end
  end.

(* No option has the value n: it is known to have another, or has a move to n, or a lower value. *)
Fixpoint walk_others (open answered : list move) (m : memory) (c : cursor)
    : result (memory * cursor) :=
  match open with
  | [] => Ok (m, c)
  | a :: rest =>
      if is_among g a answered then walk_others rest answered m c else
      let q := after g p a in
      match known_value q m with
      | Some value => if value =? n then wrong_value else walk_others rest answered m c
      | None =>
          do replies <- moves_at g q;
          let lower_values := seq 0 n in
          do (index, c) <- choose_reply f (count replies + count lower_values)%uint63 c;
          match pick replies index with
          | Some b =>
              do (m, c) <- walk (after g q b) n m c;
              walk_others rest (if pairs_with g a b then b :: answered else answered) m c
          | None =>
              match pick lower_values (index - count replies)%uint63 with
              | Some lower => do (m, c) <- walk q lower m c; walk_others rest answered m c
              | None => out_of_range
              end
          end
      end
  end.

Definition walk_part (m : memory) (c : cursor) : result (memory * cursor) :=
  do c <- count_position c;
  do (answered, m, c) <- walk_lower (seq 0 n) m c;
  walk_others moves answered m c.
End Part.

(* The last part must have the value that is missing. The file gives that of any other. *)
Definition value_to_prove (moves : list move) (rest : list position) (missing : nat) (c : cursor)
    : result (nat * cursor) :=
  if rest then Ok (missing, c)
  else do (value, c) <- choose f (count moves + 1)%uint63 c; Ok (small_nat value, c).

Fixpoint walk_parts (walk : walker) (parts : list position) (missing : nat) (m : memory) (c : cursor)
    : result (memory * cursor) :=
  match parts with
  | [] => require missing =? 0 else wrong_value; Ok (m, c)
  | p :: rest =>
      match recall p m with
      | Some value => walk_parts walk rest (xor missing value) m c
      | None =>
          do moves <- moves_at g p;
          do (value, c) <- value_to_prove moves rest missing c;
          do (m, c) <- walk_part walk p moves value m c;
          walk_parts walk rest (xor missing value) (remember p value m) c
      end
  end.

Fixpoint walk (depth : nat) (p : position) (n : nat) (m : memory) (c : cursor)
    : result (memory * cursor) :=
  match depth with
  | O => give_up "the proof is nested too deeply"
  | S depth => do (known, parts) <- split g p; walk_parts (walk depth) parts (xor n known) m c
  end.

(* The position has this value, or with None the player to move wins it (format §5.3). *)
Definition walk_claim (p : position) (value : option N) (m : memory) (c : cursor)
    : result (memory * cursor) :=
  match value with
  | Some n =>
      (* No value exceeds the number of moves, and a huge one must not become a [nat]. *)
      do moves <- if (n <=? 256)%N then Ok [] else moves_at g p;
      require (n <=? 256 + to_N (count moves))%N else wrong_value;
      walk most_nested p (N.to_nat n) m c
  | None =>
      do moves <- moves_at g p;
      do (index, c) <- choose f (count moves) c;
      match pick moves index with
      | Some a => walk most_nested (after g p a) 0 m c
      | None => out_of_range
      end
  end.
End Game.
