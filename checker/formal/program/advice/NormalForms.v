(* Finds the map from a component to its normal form (format-games §3.3). Nothing here is trusted
   or proved. *)
From Coq Require Import Bool List Uint63.
From Gamecert Require Import Bits.
Import ListNotations.
Local Open Scope uint63_scope.

Fixpoint image_of (f : int -> int) (members : list int) (s : bits) : bits :=
  match members with [] => s | x :: rest => image_of f rest (insert (f x) s) end.

Fixpoint least_among (members : list int) (maps : list (int -> int)) (best : int -> int)
    (least : bits) : int -> int :=
  match maps with
  | [] => best
  | f :: maps =>
      let image := image_of f members nothing in
      if less image least then least_among members maps f image
      else least_among members maps best least
  end.

Definition least_map (members : list int) (maps : list (int -> int)) : int -> int :=
  least_among members maps (fun x => x) (complement nothing).

Fixpoint bounds (cols : int) (members : list int) (north south west east : int) :=
  match members with
  | [] => (north, south, west, east)
  | x :: rest =>
      let row := x / cols in
      let col := x - row * cols in
      bounds cols rest (if row <? north then row else north) (if south <? row then row else south)
        (if col <? west then col else west) (if east <? col then col else east)
  end.

Definition on_a_board (cols : int) (members : list int) : int -> int :=
  let '(north, south, west, east) := bounds cols members 256 0 256 0 in
  (* Sends the corner (row, col) to item 0. Arithmetic wraps, so a step may be negative. *)
  let from row down col across := fun x =>
    let r := x / cols in (r - row) * down + (x - r * cols - col) * across in
  let mirrored down across :=
    [from north down west across; from north down east (0 - across);
     from south (0 - down) west across; from south (0 - down) east (0 - across)] in
  let height := south - north + 1 in
  let width := east - west + 1 in
  (* Of two sets in the corner, the one with fewer rows is the lesser. *)
  least_map members
    (if (height <? width) || (cols <? height) then mirrored cols 1
     else if width <? height then mirrored 1 cols
     else mirrored cols 1 ++ mirrored 1 cols).

(* The least image has the first vertex of the inner ring if it has any inner vertex, and else the
   first of the outer ring. So only the maps that send a member there are tried. *)
Definition on_two_rings (n : int) (members : list int) : int -> int :=
  let wrap i := if i <? n then i else i - n in
  let turned first := fun x => if x <? n then wrap (x + n - first) else n + wrap (x - first) in
  let mirrored first := fun x =>
    if x <? n then wrap (first + n - x) else n + wrap (first + n + n - x) in
  let firsts := match filter (fun x => n <=? x) members with [] => members | inner => inner end in
  least_map members (flat_map (fun x => [turned (wrap x); mirrored (wrap x)]) firsts).
