(* Each game as data: its items, and its moves in the order of format §4 and format-games §3.4. *)
From Coq Require Import Bool NArith List.
From Gamecert Require Import Families RemovalStatement Text.
Import ListNotations.
Local Open Scope N_scope.

Definition below (n : N) : list N := map N.of_nat (seq 0 (N.to_nat n)).

Definition items_of (named : family) : list N :=
  match named with
  | SumsTo k => filter (N.ltb 0) (below k)
  | Divisors k => filter (N.leb 2) (below (k + 1))
  | Path n => below n
  | Petersen n => below (2 * n)
  | Grid rows cols | Cram rows cols => below (rows * cols)
  | Queens n => below (n * n)
  | OwnGraph all _ | OwnRemoval all _ => all
  end.

Definition petersen_edge (n u v : N) : bool :=
  if u <? n then (v =? (u + 1) mod n) || (v =? n + u) else v =? n + (u - n + 2) mod n.

Definition on_board (cols : N) (joined : N -> N -> bool) (u v : N) : bool :=
  joined (distance (u / cols) (v / cols)) (distance (u mod cols) (v mod cols)).

Definition share_a_side (cols : N) := on_board cols (fun down across => down + across =? 1).

Definition in_line (n : N) :=
  on_board n (fun down across => (down =? 0) || (across =? 0) || (down =? across)).

Definition neighbours (edges : list (N * N)) (v : N) : list N :=
  map fst (filter (fun e => snd e =? v) edges) ++ map snd (filter (fun e => fst e =? v) edges).

Definition pick_one (all : list N) (others : N -> list N) : list (list N * list N) :=
  map (fun v => ([v], others v)) all.

(* The move whose two least numbers are a and b, if there is one. *)
Definition sum_with (k a b : N) : list (list N * list N) :=
  if b <=? a then [] else if a + b =? k then [([a; b], [])]
  else if a + b + b <? k then [([a; b; k - a - b], [])] else [].

Definition listing_of (named : family) : list (list N * list N) :=
  let all := items_of named in
  let kayles edge := pick_one all (fun v => filter (edge v) all) in
  match named with
  | SumsTo k => flat_map (fun a => flat_map (sum_with k a) all) all
  | Divisors _ => kayles (fun n d => n mod d =? 0)
  | Path _ => kayles (fun v u => (v =? u + 1) || (u =? v + 1))
  | Petersen n => kayles (fun v u => petersen_edge n u v || petersen_edge n v u)
  | Grid _ cols => kayles (share_a_side cols)
  | Queens n => kayles (in_line n)
  | Cram _ cols =>
      flat_map (fun a => map (fun b => ([a; b], []))
                             (filter (fun b => (a <? b) && share_a_side cols a b) all)) all
  | OwnGraph _ edges => pick_one all (fun v => filter (is_in (neighbours edges v)) all)
  | OwnRemoval _ moves => moves
  end.
