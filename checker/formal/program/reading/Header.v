(* The envelope and the header (format §1 and §2). Lists in a header can be millions long, so no
   loop here uses the stack. *)
From Coq Require Import Bool ZArith String Ascii List Uint63.
From Gamecert Require Import Statement Input.
Import ListNotations.
Local Open Scope uint63_scope.

Inductive claim := ValueClaim (line : list int) (value : int) | WinClaim (line : list int)
                 | TableClaim (corner : list int).

(* The 32 bytes of a digest, which are never computed here. *)
Definition name := list int.

(* A string stays in the file. *)
Record text := { text_at : int; text_size : int }.

Record setup :=
  { game : text; revision : int; parameters : text; start_numbers : option (list int) }.

Record header := {
  setup_of :> setup;
  claimed : claim;
  assumed : list (claim * name);
  positions : int;
  replies : int;
  body_at : int
}.

Definition codes (s : string) : list int :=
  map (fun c => of_Z (Z.of_N (N_of_ascii c))) (list_ascii_of_string s).

Definition times {A} (n : int) (step : A -> A) (first : A) : A := Z.iter (as_Z n) step first.

Section Reading.
Variable f : file.

Definition body_end : int := file_size f - 32.

Fixpoint bytes_are (offset : int) (expected : list int) : bool :=
  match expected with
  | [] => true
  | b :: rest => (byte f offset =? b) && bytes_are (offset + 1) rest
  end.

Definition text_is (t : text) (expected : list int) : bool :=
  (text_size t =? count expected) && bytes_are (text_at t) expected.

Definition same_text (a b : text) : bool :=
  let step i :=
    if i =? text_size a then Ok (Stop true)
    else if byte f (text_at a + i) =? byte f (text_at b + i) then Ok (Again (i + 1))
    else Ok (Stop false) in
  (text_size a =? text_size b) && match loop step 0 with Ok same => same | Fail _ => false end.

Definition has_magic : bool :=
  (8 <=? file_size f) && bytes_are 0 [0x89; 0x47; 0x43; 0x54; 0x0d; 0x0a; 0x1a; 0x0a].

Definition u32_at (i : int) : int :=
  byte f i + byte f (i + 1) << 8 + byte f (i + 2) << 16 + byte f (i + 3) << 24.

Definition name_at (i : int) : name := map (fun j => u32_at (i + j)) [0; 4; 8; 12; 16; 20; 24; 28].

Definition name_of : name := if 32 <=? file_size f then name_at body_end else [].

(* Table 3-7 of the Unicode standard. A state is the number of bytes that the character still
   needs, and the range of the next one. *)
Definition utf8_step (state : int * int * int) (b : int) : option (int * int * int) :=
  let '(needed, low, high) := state in
  if 0 <? needed then if (low <=? b) && (b <=? high) then Some (needed - 1, 0x80, 0xbf) else None
  else if b <? 0x80 then Some state
  else if b <? 0xc2 then None
  else if b <? 0xe0 then Some (1, 0x80, 0xbf)
  else if b <? 0xf0 then Some (2, if b =? 0xe0 then 0xa0 else 0x80, if b =? 0xed then 0x9f else 0xbf)
  else if b <? 0xf5 then Some (3, if b =? 0xf0 then 0x90 else 0x80, if b =? 0xf4 then 0x8f else 0xbf)
  else None.

Definition is_utf8 (t : text) : bool :=
  let step '(i, state) :=
    (i + 1, match state with Some state => utf8_step state (byte f i) | None => None end) in
  match times (text_size t) step (text_at t, Some (0, 0, 0)) with
  | (_, Some (needed, _, _)) => needed =? 0
  | _ => false
  end.

(* From an offset to a value and the offset after it. *)
Definition reader (A : Type) := int -> result (A * int).

Definition is_collection : bool := (44 <=? file_size f) && has_magic && (u32_at 8 =? 2).

Definition fixed {A} (width : int) (value_at : int -> A) : reader A := fun i =>
  require i + width <=? body_end else reject "malformed header: it does not end before the digest";
  require (i + width <=? 12 + 16 << 20) || is_collection
    else reject "malformed header: it takes more than 16 MiB";
  require i + width <=? 12 + 256 << 20 else reject "malformed header: it takes more than 256 MiB";
  Ok (value_at i, i + width).

Definition u8 : reader int := fixed 1 (byte f).
Definition u32 : reader int := fixed 4 u32_at.

(* All numbers from 2^56 up are read as 2^56, which is past every limit. *)
Definition u64 : reader int :=
  fixed 8 (fun i => if byte f (i + 7) =? 0 then u32_at i + u32_at (i + 4) << 32 else 1 << 56).

Definition list_of {A} (item : reader A) : reader (list A) := fun i =>
  do (n, i) <- u64 i;
  (* An item takes at least a byte, which bounds the loop. *)
  do _ <- fixed n (fun _ => tt) i;
  let step so_far := do (items, i) <- so_far; do (next, i) <- item i; Ok (next :: items, i) in
  do (items, i) <- times n step (Ok ([], i));
  Ok (rev' items, i).

Definition read_text : reader text := fun i =>
  do (n, i) <- u64 i;
  do (t, i) <- fixed n (fun i => {| text_at := i; text_size := n |}) i;
  require is_utf8 t else reject "malformed header: a string is not UTF-8";
  Ok (t, i).

Definition read_start : reader (option (list int)) := fun i =>
  do (tag, i) <- u8 i;
  if tag =? 0 then Ok (None, i) else
  require tag =? 1 else reject "malformed header: the start begins with neither 0 nor 1";
  do (numbers, i) <- list_of u32 i;
  Ok (Some numbers, i).

Definition read_setup : reader setup := fun i =>
  do (game, i) <- read_text i;
  do (revision, i) <- u32 i;
  do (parameters, i) <- read_text i;
  do (start, i) <- read_start i;
  Ok (Build_setup game revision parameters start, i).

Definition read_claim : reader claim := fun i =>
  do (tag, i) <- u32 i;
  require tag <? 3 else reject "malformed header: there is no such kind of claim";
  do (line, i) <- list_of u32 i;
  if tag =? 0 then do (value, i) <- u32 i; Ok (ValueClaim line value, i)
  else Ok (if tag =? 1 then WinClaim line else TableClaim line, i).

Definition read_citation : reader (claim * name) := fun i =>
  do (c, i) <- read_claim i;
  do (digest, i) <- fixed 32 name_at i;
  Ok (c, digest, i).

Definition read_header : result header :=
  require has_magic else reject "not a certificate: the magic bytes are missing";
  require 44 <=? file_size f else reject "damaged: the file is cut short";
  do (version, i) <- u32 8;
  require version <=? 1 else give_up "this format needs a newer checker";
  require version =? 1 else reject "there is no format 0";
  do (setup, i) <- read_setup i;
  do (claimed, i) <- read_claim i;
  do (assumed, i) <- list_of read_citation i;
  do (positions, i) <- u64 i;
  do (replies, i) <- u64 i;
  Ok (Build_header setup claimed assumed positions replies i).

(* Tells the driver whether to look for a folder of parts. *)
Definition cites_parts : bool :=
  match read_header with Ok {| assumed := _ :: _ |} => true | _ => false end.

End Reading.
