(* From a header to a verified statement: steps 5 to 8 of format §6. *)
From Coq Require Import Bool NArith Arith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header Choices Citations.
From Gamecert Require Import Bits Moves Split Store Walk Spelling Listing Setup.
Import ListNotations.

Definition same_setup (a b : family * option (list N)) : {a = b} + {a <> b}.
Proof.
  pose proof N.eq_dec. pose proof (list_eq_dec N.eq_dec).
  do 2 decide equality; apply list_eq_dec; decide equality.
Defined.

Section Game.
Variables (all : list move) (hints : advice) (position : bits) (moves : list move).

Definition assume_value (c : claim) (s : store) : result store :=
  match c with
  | ValueClaim line value =>
      do (_, position, reached) <- follow_line position moves line;
      do (known, parts) <- split_up all hints position reached;
      match parts with
      | [only] =>
          if look_up (key only) s then reject "a position is assumed twice"
          else Ok (put (key only) (Nat.lxor (small_nat value) known) s)
      | _ => reject "an assumed position must have exactly one part"
      end
  | _ => reject "only a value can be assumed"
  end.

Fixpoint assume_values (usable : list (fact removal_statement)) (citations : list (claim * name))
    (s : store) : result store :=
  match citations with
  | [] => Ok s
  | citation :: rest =>
      require existsb (supports citation) usable
        else reject "a cited part has other rules or parameters";
      do s <- assume_value (fst citation) s;
      assume_values usable rest s
  end.

Definition walk_claim (f : file) (cl : claim) (s : store) (c : cursor)
    : result (list (list N) * outcome * cursor) :=
  let walk := walk all hints f 257 in
  match cl with
  | ValueClaim line value =>
      do (picks, position, reached) <- follow_line position moves line;
      (* No value exceeds the number of moves, and a huge one must not become a [nat]. *)
      require (value <=? count reached)%uint63 else wrong_value;
      do (_, c) <- walk position reached (small_nat value) s c;
      Ok (picks, Value (small_nat value), c)
  | WinClaim line =>
      do (picks, position, reached) <- follow_line position moves line;
      do (index, c) <- choose f (count reached) c;
      match pick reached index with
      | Some a =>
          do (_, c) <- walk (minus position (removes a)) (left_by a reached) 0%nat s c;
          Ok (picks, Win, c)
      | None => out_of_range
      end
  | TableClaim _ => reject "this game has no tables"
  end.
End Game.

Definition with_setup (named : family) (given : option (list N))
    (known : list (fact removal_statement)) : list (fact removal_statement) :=
  filter (fun x => if same_setup (rules (about x), other_start (about x)) (named, given)
                   then true else false) known.

Definition verify_removal (advise : adviser) (known : list (fact removal_statement)) (f : file)
    (h : header) : result (fact removal_statement) :=
  do named <- read_family f h;
  do all <- moves_of_game named;
  let items := items_of named in
  do given <- read_other_start items h;
  require within_limits h else give_up "the declared counts are past the limits of this checker";
  let hints := advise named (map (place items) items) all in
  let (position, moves) := start_of items all given in
  let usable := with_setup named given (if assumed h then [] else known) in
  do s <- assume_values all hints position moves usable (assumed h) Vacant;
  do (picks, conclusion, c) <- walk_claim all hints position moves f (claimed h) s (first_cursor h);
  do _ <- finish f c;
  Ok {| source := name_of f;
        about := Build_removal_statement named given picks conclusion;
        proved := claimed h |}.
