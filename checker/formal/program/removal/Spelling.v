(* From the name of a game and its parameters to its rules (format-games §1 and §3.4). No proof
   depends on this file: a verified statement is about whatever rules were read. *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header.
Import ListNotations.
Local Open Scope uint63_scope.

Definition to_N (i : int) : N := Z.to_N (to_Z i).

Definition is_in (numbers : list N) (x : N) : bool := existsb (N.eqb x) numbers.

Fixpoint rising (numbers : list N) : bool :=
  match numbers with
  | a :: (b :: _) as rest => (a <? b)%N && rising rest
  | _ => true
  end.

Notation misspelled := (reject "the parameters are not spelled as the format requires").

Section Text.
Variables (f : file) (t : text).

Definition text_end : int := text_at t + text_size t.

(* 0 is no part of any spelling. *)
Definition char_at (i : int) : int := if i <? text_end then byte f i else 0.

Definition word (spelled : string) : reader unit := fun i =>
  let expected := codes spelled in
  require (i + count expected <=? text_end) && bytes_are f i expected else misspelled;
  Ok (tt, i + count expected).

Definition is_digit (i : int) : bool := char_at i - 48 <? 10.

Fixpoint digits_from (most : nat) (n i : int) : int * int :=
  match most with
  | S most => if is_digit i then digits_from most (10 * n + char_at i - 48) (i + 1) else (n, i)
  | O => (n, i)
  end.

(* A digit that is left over, as after a leading zero, fits nothing that may follow. *)
Definition number_in (least most : int) : reader N := fun i =>
  require is_digit i else misspelled;
  let (n, i) := digits_from (if char_at i =? 48 then 1 else 10) 0 i in
  require (least <=? n) && (n <=? most) else reject "a parameter is out of range";
  Ok (to_N n, i).

Definition any_number : reader N := number_in 0 0xffffffff.

Definition named {A} (name : string) (value : reader A) : reader A := fun i =>
  do (_, i) <- word name i; value i.

Fixpoint joined_by {A} (separator : int) (item : reader A) (most : nat) (i : int)
    : result (list A * int) :=
  match most with
  | O => reject "a list in the parameters is too long"
  | S most =>
      do (first, i) <- item i;
      if char_at i =? separator
      then do (rest, i) <- joined_by separator item most (i + 1); Ok (first :: rest, i)
      else Ok ([first], i)
  end.

Notation comma := 44.
Notation plus := 43.
Notation dash := 45.
Notation slash := 47.

Definition or_none {A} (some : reader (list A)) : reader (list A) := fun i =>
  if char_at i =? dash then Ok ([], i + 1) else some i.

Definition rising_list : reader (list N) := fun i =>
  do (numbers, i) <- joined_by comma any_number 256 i;
  require rising numbers else reject "a list in the parameters does not rise";
  Ok (numbers, i).

Definition read_edge (vertices : list N) : reader (N * N) := fun i =>
  do (u, i) <- any_number i;
  require char_at i =? comma else misspelled;
  do (v, i) <- any_number (i + 1);
  require is_in vertices u && is_in vertices v && negb (u =? v)%N
    else reject "an edge must join two different vertices";
  Ok (u, v, i).

Definition read_move : reader (list N * list N) := fun i =>
  do (needs, i) <- rising_list i;
  if char_at i =? plus then do (others, i) <- rising_list (i + 1); Ok (needs, others, i)
  else Ok (needs, [], i).

Definition one_number (make : N -> family) (name : string) (least most : int) : reader family :=
  fun i => do (n, i) <- named name (number_in least most) i; Ok (make n, i).

Definition rows_and_cols (make : N -> N -> family) (name : string) : reader family := fun i =>
  do (rows, i) <- named name (number_in 0 256) i;
  do (cols, i) <- named ";cols=" (number_in 0 256) i;
  require (rows * cols <=? 256)%N else reject "a board may have at most 256 cells";
  Ok (make rows cols, i).

Definition read_graph : reader family := fun i =>
  if word "graph=path" i then one_number Path "graph=path;n=" 0 256 i
  else if word "graph=queens" i then one_number Queens "graph=queens;n=" 0 16 i
  else if word "graph=petersen" i then one_number Petersen "graph=petersen;n=" 5 128 i
  else rows_and_cols Grid "graph=grid;rows=" i.

Definition read_own_graph : reader family := fun i =>
  do (vertices, i) <- named "vertices=" (or_none rising_list) i;
  do (edges, i) <-
    named ";edges=" (or_none (joined_by slash (read_edge vertices) (small_nat 32640))) i;
  Ok (OwnGraph vertices edges, i).

Definition read_own_removal : reader family := fun i =>
  do (all, i) <- named "items=" (or_none rising_list) i;
  do (moves, i) <- named ";moves=" (or_none (joined_by slash read_move (small_nat 4096))) i;
  Ok (OwnRemoval all moves, i).

Definition readers : list (string * reader family) :=
  [("divisor-removal", one_number Divisors "k=" 0 257); ("node-kayles", read_graph);
   ("cram", rows_and_cols Cram "rows="); ("own-graph", read_own_graph);
   ("own-removal", read_own_removal)]%string.
End Text.

Definition read_family (f : file) (h : header) : result family :=
  let t := parameters h in
  match find (fun known => text_is f (game h) (codes (fst known))) (readers f t) with
  | None => give_up "this checker does not know the game"
  | Some (_, read) =>
      require revision h =? 1 else give_up "this revision of the rules needs a newer checker";
      do (named, i) <- read (text_at t);
      require i =? text_end t else misspelled;
      Ok named
  end.
