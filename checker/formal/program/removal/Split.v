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

Record part := { key : bits; part_size : int; part_moves : list move }.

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
      let targets := legal_in image all in
      require same_moves inside targets || keeps f component image inside targets else bad_map;
      Ok {| key := image; part_size := count members; part_moves := targets |}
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

(* Only the advice sees [position]. *)
Definition split_up (position : bits) (moves : list move) : result (nat * list part) :=
  let spare := spare_items hints position in
  do moves <- drop_spare spare moves;
  let live := both (minus position (bits_of spare)) (all_removes moves nothing) in
  do (odd, parts) <- take_apart (components hints live) moves false [];
  Ok (Nat.b2n odd, parts).
End Game.
