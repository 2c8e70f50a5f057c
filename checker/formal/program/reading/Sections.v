(* The header of a collection (format-collections §1). *)
From Coq Require Import Bool ZArith String List Uint63.
From Gamecert Require Import Statement SectionStatement Input Header.
Import ListNotations.
Local Open Scope uint63_scope.

Inductive question :=
| AskClaims (c : claims (list text))
| AskBound (is_at_least : bool) (score : Z) (starts : list (list text))
| AskTable (corner : list int)
| AskPeriod (from period : int)
| AskHeaps (heaps : list int) (value : int).   (* only in format 1 *)

Record section_header := {
  section_setup :> setup;
  asked : question;
  section_positions : int;
  section_replies : int;
  first_byte : int;
  body_size : int
}.

(* The file as the section's rule sees it: the body ends where the section's does. *)
Definition through (f : file) (h : section_header) : file :=
  {| file_size := first_byte h + body_size h + 32; byte := byte f |}.

Section Reading.
Variable f : file.

Definition read_bool : reader bool := fun i =>
  do (b, i) <- u8 f i;
  require b <? 2 else reject "malformed header: a flag is neither 0 nor 1";
  Ok (b =? 1, i).

Definition i64 : reader Z := fixed f 8 (fun i =>
  let high := as_Z (u32_at f (i + 4)) in
  Z.add (as_Z (u32_at f i)) (2 ^ 32 * if high <? 2 ^ 31 then high else high - 2 ^ 32)%Z).

Definition one_or_more {A} (item : reader A) : reader (list A) := fun i =>
  do (items, i) <- list_of f item i;
  if items then reject "malformed header: a list of sections or claims is empty" else Ok (items, i).

Definition starts_with {A} (what : reader A) : reader (list (list text * A)) :=
  one_or_more (fun i =>
    do (start, i) <- list_of f (read_text f) i; do (a, i) <- what i; Ok (start, a, i)).

Definition read_value : reader (option N) := fun i =>
  do (is_value, i) <- read_bool i;
  if is_value then do (n, i) <- u32 f i; Ok (Some (to_N n), i) else Ok (None, i).

Definition read_question : reader question := fun i =>
  do (tag, i) <- u32 f i;
  if tag =? 0 then do (each, i) <- starts_with read_value i; Ok (AskClaims (Values each), i)
  else if tag =? 1 then do (corner, i) <- list_of f (u32 f) i; Ok (AskTable corner, i)
  else if tag =? 2 then
    do (from, i) <- u32 f i; do (period, i) <- u32 f i; Ok (AskPeriod from period, i)
  else if tag =? 3 then
    do (misere, i) <- read_bool i; do (endless, i) <- read_bool i;
    do (each, i) <- starts_with read_bool i; Ok (AskClaims (Wins misere endless each), i)
  else if tag =? 4 then
    do (is_at_least, i) <- read_bool i; do (score, i) <- i64 i;
    do (starts, i) <- one_or_more (list_of f (read_text f)) i;
    Ok (AskBound is_at_least score starts, i)
  else reject "malformed header: there is no such kind of section".

(* Where the body begins is known only when the whole header is read. *)
Definition read_section : reader (int -> section_header) := fun i =>
  do (setup, i) <- read_setup f i;
  do (asked, i) <- read_question i;
  do (positions, i) <- u64 f i;
  do (replies, i) <- u64 f i;
  do (size, i) <- u64 f i;
  Ok (fun first => Build_section_header setup asked positions replies first size, i).

Notation unfilled := (reject "the bodies of the sections do not fill the file").

Definition read_collection : result (list section_header) :=
  do (sections, i) <- one_or_more read_section 12;
  let place section '(placed, i) :=
    let h := section i in
    require i + body_size h <=? body_end f else unfilled; Ok (h :: placed, i + body_size h) in
  do (placed, i) <- for_each place sections ([], i);
  require i =? body_end f else unfilled;
  Ok (rev' placed).

(* A file of format 1 about heaps is read as one section (format-games §2.2). *)
Definition read_single : result section_header :=
  do h <- read_header f;
  do asked <-
    match start_numbers h, claimed h, assumed h with
    | None, TableClaim corner, [] => Ok (AskTable corner)
    | Some heaps, ValueClaim [] value, [] => Ok (AskHeaps heaps value)
    | _, _, _ => reject "a game on heaps has no such claim"
    end;
  let setup := Build_setup (game h) (revision h) (parameters h) None in
  let size := body_end f - body_at h in
  Ok (Build_section_header setup asked (positions h) (replies h) (body_at h) size).

Definition read_sections : result (list section_header) :=
  if is_collection f then read_collection else do only <- read_single; Ok [only].
End Reading.
