(* The options of a heap, and the table and period rules (format-games §2.1 and §2.4;
   format-collections §4). *)
From Coq Require Import Bool NArith String List Uint63.
From Gamecert Require Import Statement Heaps SectionStatement Input Choices Store Multisets.
Import ListNotations.
Local Open Scope N_scope.

Definition N_keys : keys N := {| same_key := N.eqb; hash := of_N |}.

(* n - 1, ..., 1, 0 *)
Definition down_from (n : N) : list N := N.peano_rect _ [] cons n.

Definition rests (n : N) '((amount, digit) : N * N) : list (list N) :=
  if n <? amount then [] else
  let rest := n - amount in
  let whole := if rest =? 0 then [] else [rest] in
  let halves := if N.testbit digit 2 then down_from (rest / 2) else [] in
  (if (0 <? amount) && N.testbit digit (N.min rest 1) then [whole] else []) ++
  map_all (fun x => [x + 1; rest - (x + 1)]) halves.

Section Game.
Variables (game : digits) (f : file).

Definition heap_options (n : N) : list (list N) := gather (rests n) game.

(* No two options of a heap are equal. *)
Definition heap_rules : part_rules N := {|
  options_of n :=
    require (n <? 0x10000) || forallb (fun entry => snd entry <? 4) game
      else give_up "a heap is too large to list the ways to split it";
    Ok (sort_into (list_less N.ltb) [] (heap_options n));
  part_less := N.ltb;
  one_part_keys := N_keys |}.

Definition table := store N N.

Definition value_in (known : table) (heaps : list N) : result N :=
  let add heap so_far :=
    match look_up N_keys heap known with Some v => Ok (N.lxor v so_far) | None => wrong_value end in
  for_each add heaps 0.

(* v is the least number that is the value of no option of the heap n. *)
Definition check_least (known : table) (n v : N) : result unit :=
  let note option seen :=
    do value <- value_in known option;
    if value =? v then wrong_value
    else if look_up N_keys value seen then Ok seen else Ok (put N_keys value tt seen) in
  do seen <- for_each note (heap_options n) Vacant;
  require forallb (fun lower => if look_up N_keys lower seen then true else false) (down_from v)
    else wrong_value;
  Ok tt.

(* [values] holds those of the heaps below n, last first. *)
Definition fill (last : N) '((n, values, known, greatest, c) : N * list N * table * N * cursor) :=
  if last <? n then Ok (Stop (rev' values, known, c)) else
  do c <- count_position c;
  do (v, c) <- choose f (of_N (2 ^ N.size greatest + 1)) c;
  let v := to_N v in
  do _ <- check_least known n v;
  Ok (Again (n + 1, v :: values, put N_keys n v known, N.max greatest v, c)).

Definition fill_table (last : N) (c : cursor) : result (list N * table * cursor) :=
  require last <? 0xfffffffe else give_up "the table is too large";
  loop (fill last) (0, [], Vacant, 0, c).

Definition judge_table (last : N) (c : cursor) : result (section * cursor) :=
  do (values, _, c) <- fill_table last c; Ok (Table game values, c).

Definition judge_sum (heaps : list N) (n : N) (c : cursor) : result (section * cursor) :=
  do (_, known, c) <- fill_table (fold_left N.max heaps 0) c;
  do value <- value_in known heaps;
  require value =? n else wrong_value;
  Ok (OnHeaps game (Values [(heaps, Some n)]), c).

Definition largest_amount : N := fold_left (fun t entry => N.max t (fst entry)) game 0.

Definition judge_period (from period : N) (c : cursor) : result (section * cursor) :=
  require 0 <? period else reject "a period must be at least 1";
  let window_end := 2 * N.max from 1 + period + largest_amount in
  do (values, known, c) <- fill_table (window_end + period - 1) c;
  let repeats i _ :=
    do a <- value_in known [from + i];
    do b <- value_in known [from + i + period];
    require a =? b else reject "the values do not have this period"; Ok tt in
  do _ <- for_each repeats (down_from (window_end - from)) tt;
  Ok (Period game from period values, c).
End Game.
