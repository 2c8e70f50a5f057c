(* Splits a position into parts (format-games §3.2). Advice says how, and each step is checked, so
   wrong advice can only make a proof fail. *)
From Coq Require Import Bool String Arith List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Bits Moves Renaming.
Import ListNotations.

Record advice := {
  spare_items : bits -> list int;
  components : bits -> list (list int);
  to_normal_form : list int -> int -> int
}.

(* From the rules, their items and their moves. *)
Definition adviser := family -> list int -> list move -> advice.

Record part := { part_size : int; part_layout : layout }.
Definition key (p : part) : bits := present (part_layout p).

(* [b] does to the moves that stay all that [a] does, and is legal whenever [a] is. *)
Definition stands_in (staying : list move) (a b : move) : bool :=
  blocks a b &&
  forallb (fun c => Bool.eqb (blocks a c) (blocks b c) && (negb (blocks c b) || blocks c a)) staying.

Fixpoint drop_spare (spare : list int) (moves : list move) : result (list move) :=
  match spare with
  | [] => Ok moves
  | x :: rest =>
      let item := insert x nothing in
      let staying := avoiding item moves in
      require forallb (fun a => existsb (stands_in staying a) staying) (needing item moves)
        else give_up "a fault in this checker: an item is not spare";
      drop_spare rest staying
  end.

Definition independent (inside outside : list move) : bool :=
  match outside with
  | [] => true
  | _ => negb (overlap (all_removes inside nothing) (all_needs outside nothing)) &&
         negb (overlap (all_removes outside nothing) (all_needs inside nothing))
  end.

Definition is_lone (members : list int) (inside : list move) : bool :=
  match members, inside with [_], _ :: _ => true | _, _ => false end.

Definition comes_before (a b : part) : bool :=
  if (part_size a =? part_size b)%uint63 then less (key a) (key b)
  else (part_size a <? part_size b)%uint63.

(* Keeps the parts sorted. Equal parts cancel. *)
Fixpoint toggle (new : part) (parts : list part) : list part :=
  match parts with
  | [] => [new]
  | first :: rest =>
      if same_bits (key new) (key first) then rest
      else if comes_before new first then new :: parts
      else first :: toggle new rest
  end.

Notation bad_map := (give_up "a fault in this checker: a symmetry does not keep the moves").

Section Game.
Variables (all : list move) (hints : advice).

Definition normal_form (members : list int) (component : bits) (inside : list move) : result part :=
  let f := to_normal_form hints members in
  match distinct_images f members nothing with
  | None => bad_map
  | Some image =>
      let new := layout_of all image in
      let targets := legal new in
      require same_moves inside targets || keeps f component image inside targets else bad_map;
      Ok {| part_size := count members; part_layout := new |}
  end.

(* [odd] says whether the number of components of one item is odd. *)
Fixpoint take_apart (pieces : list (list int)) (moves : list move) (odd : bool) (parts : list part)
    : result (bool * list part) :=
  match pieces with
  | [] =>
      match moves with
      | [] => Ok (odd, parts)
      | _ => give_up "a fault in this checker: a move is in no component"
      end
  | members :: rest =>
      let component := bits_of members in
      let inside := needing component moves in
      let outside := avoiding component moves in
      require independent inside outside
        else give_up "a fault in this checker: the components are not independent";
      if is_lone members inside then take_apart rest outside (negb odd) parts else
      do new <- normal_form members component inside;
      take_apart rest outside odd (toggle new parts)
  end.

(* Only the advice sees which items are present. *)
Definition split_up (p : layout) : result (nat * list layout) :=
  let spare := spare_items hints (present p) in
  do moves <- drop_spare spare (legal p);
  let live := both (minus (present p) (bits_of spare)) (all_removes moves nothing) in
  do (odd, parts) <- take_apart (components hints live) moves false [];
  Ok (Nat.b2n odd, map part_layout parts).
End Game.

(* Adds to [shared] the items that two moves remove. *)
Fixpoint shared_items (moves : list move) (used shared : bits) : bits :=
  match moves with
  | [] => shared
  | a :: rest => shared_items rest (join used (removes a)) (join shared (both used (removes a)))
  end.

(* Whether the number of lone moves is odd, and the other moves. *)
Fixpoint drop_lone (shared : bits) (moves : list move) : bool * list move :=
  match moves with
  | [] => (false, [])
  | a :: rest =>
      let (odd, kept) := drop_lone shared rest in
      if overlap shared (removes a) then (odd, a :: kept) else (negb odd, kept)
  end.

(* The splitting of `sum-removal` (format §4), which needs no advice. *)
Definition split_lone (p : layout) : result (nat * list layout) :=
  let (odd, kept) := drop_lone (shared_items (legal p) nothing nothing) (legal p) in
  Ok (Nat.b2n odd, if kept then [] else [{| present := all_needs kept nothing; legal := kept |}]).
