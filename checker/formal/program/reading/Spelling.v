(* From the name of a game and its parameters to its rules (format §4; format-games §2.4 and §3.4).
   No proof depends on this folder: a verified statement is about whatever rules were read. *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Heaps Input Header Text.
Import ListNotations.
Local Open Scope uint63_scope.

Section Text.
Variables (f : file) (t : text).
Notation char_at := (char_at f t).
Notation word := (word f t).
Notation named := (named f t).
Notation number_in := (number_in f t).
Notation any_number := (any_number f t).
Notation joined_by := (joined_by f t).
Notation or_none := (or_none f t).
Notation short_list := (rising_list f t 256).

Definition read_edge (vertices : list N) : reader (N * N) := fun i =>
  do (u, i) <- any_number i;
  require char_at i =? comma else misspelled;
  do (v, i) <- any_number (i + 1);
  require is_in vertices u && is_in vertices v && negb (u =? v)%N
    else reject "an edge must join two different vertices";
  Ok (u, v, i).

Definition read_move : reader (list N * list N) := fun i =>
  do (needs, i) <- short_list i;
  if char_at i =? plus then do (others, i) <- short_list (i + 1); Ok (needs, others, i)
  else Ok (needs, [], i).

Definition one_number (make : N -> family) (name : string) (least most : Z) : reader family :=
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
  do (vertices, i) <- named "vertices=" (or_none short_list) i;
  do (edges, i) <-
    named ";edges=" (or_none (joined_by slash (read_edge vertices) 32640)) i;
  Ok (OwnGraph vertices edges, i).

Definition read_own_removal : reader family := fun i =>
  do (all, i) <- named "items=" (or_none short_list) i;
  do (moves, i) <- named ";moves=" (or_none (joined_by slash read_move 4096)) i;
  Ok (OwnRemoval all moves, i).

Definition read_sum : reader family := one_number SumsTo "k=" 0 128.

Definition read_octal : reader digits := fun i =>
  let splits := if word "code=4." i then [(0, 4)%N] else [] in
  do (_, first) <- word (if splits then "code=0." else "code=4.") i;
  let digit i := Ok ((to_N (i - first + 1), to_N (char_at i - 48)), i + 1) in
  do (code, i) <- as_long_as (fun i => char_at i - 48 <? 8) digit 256 first;
  require negb (snd (last (splits ++ code) (0, 0)) =? 0)%N else misspelled;
  Ok (splits ++ code, i).

Definition read_subtraction : reader digits := fun i =>
  do (amounts, i) <- named "amounts=" (or_none (rising_list f t (1 << 20))) i;
  require negb (is_in amounts 0) else reject "an amount must be positive";
  Ok (map_all (fun amount => (amount, 3%N)) amounts, i).
End Text.

Definition readers (A : Type) := list (string * (file -> text -> reader A)).

Definition sum_reader : readers family := [("sum-removal"%string, read_sum)].

Definition removal_readers : readers family :=
  [("divisor-removal", fun f t => one_number f t Divisors "k=" 0 257); ("node-kayles", read_graph);
   ("cram", fun f t => rows_and_cols f t Cram "rows="); ("own-graph", read_own_graph);
   ("own-removal", read_own_removal)]%string.

Definition heap_readers : readers digits :=
  [("octal", read_octal); ("subtraction", read_subtraction)]%string.

Definition reader_for {A} (known : readers A) (f : file) (s : setup) :=
  find (fun entry => text_is f (game s) (codes (fst entry))) known.

Definition read_rules {A} (known : readers A) (f : file) (s : setup) : result A :=
  match reader_for known f s with
  | None => give_up "this checker does not know the game"
  | Some (_, read) =>
      require revision s =? 1 else give_up "this revision of the rules needs a newer checker";
      whole_text (read f) (parameters s)
  end.

(* The starts of a collection (format-collections §2). *)
Definition read_items (f : file) (start : list text) : result (list N) :=
  match start with
  | [only] => whole_text (fun t => or_none f t (rising_list f t 256)) only
  | _ => reject "a start of this game is one list of items"
  end.

Definition read_heaps (f : file) : list text -> result (list N) :=
  try_all (whole_text (any_number f)).
