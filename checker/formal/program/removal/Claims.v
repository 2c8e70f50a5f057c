(* From a header of format 1 to a verified statement: steps 5 to 8 of format §6. *)
From Coq Require Import Bool NArith Arith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header Choices Citations.
From Gamecert Require Import Bits Moves Split Store Walk Spelling Listing Setup Items.
Import ListNotations.

Definition same_setup (a b : family * option (list N)) : {a = b} + {a <> b}.
Proof.
  pose proof N.eq_dec. pose proof (list_eq_dec N.eq_dec).
  do 2 decide equality; apply list_eq_dec; decide equality.
Defined.

Section Game.
Variables (g : walk_rules layout move bits) (start : layout).

Definition assume (usable : list (fact removal_statement)) (citation : claim * name) (m : memory)
    : result memory :=
  require existsb (supports citation) usable
    else reject "a cited part has other rules or parameters";
  match fst citation with
  | ValueClaim line value =>
      do (_, reached) <- follow_line start line;
      do (known, parts) <- split g reached;
      match parts with
      | [only] =>
          if recall g only m then reject "a position is assumed twice"
          else Ok (remember g only (Nat.lxor (N.to_nat (to_N value)) known) m)
      | _ => reject "an assumed position must have exactly one part"
      end
  | _ => reject "only a value can be assumed"
  end.

Definition line_and_value (c : claim) : result (list int * option N) :=
  match c with
  | ValueClaim line value => Ok (line, Some (to_N value))
  | WinClaim line => Ok (line, None)
  | TableClaim _ => reject "this game has no tables"
  end.
End Game.

Definition outcome_of (value : option N) : outcome :=
  match value with Some n => Value (N.to_nat n) | None => Win end.

Definition with_setup (named : family) (given : option (list N))
    (known : list (fact removal_statement)) : list (fact removal_statement) :=
  filter (fun x => if same_setup (rules (about x), other_start (about x)) (named, given)
                   then true else false) known.

Definition first_position (named : family) (given : option (list N)) : result (list move * layout) :=
  do all <- moves_of_game named;
  let items := items_of named in
  do s <- start_of items match given with Some given => given | None => items end;
  Ok (all, layout_of all s).

Definition verify_removal (games : readers family) (advise : adviser)
    (known : list (fact removal_statement)) (f : file) (h : header)
    : result (fact removal_statement) :=
  do named <- read_rules games f h;
  do given <- read_other_start h;
  do (all, start) <- first_position named given;
  do c <- first_cursor (body_at h) (positions h) (count (assumed h)) (replies h);
  let g := items_walk advise named all in
  let usable := with_setup named given (if assumed h then [] else known) in
  do m <- for_each (assume g start usable) (assumed h) Vacant;
  do (line, value) <- line_and_value (claimed h);
  do (picks, reached) <- follow_line start line;
  do (_, c) <- walk_claim g f reached value m c;
  do _ <- finish f c;
  Ok {| source := name_of f;
        about := Build_removal_statement named given picks (outcome_of value);
        proved := claimed h |}.
