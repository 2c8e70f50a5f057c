(* The body, and the counts that bound the work (format §3). *)
From Coq Require Import Bool String Uint63.
From Gamecert Require Import Statement Input Header.
Local Open Scope uint63_scope.

Record cursor := { bits_read : int; positions_left : int; replies_left : int }.

(* The defaults of the Rust checker: 16 GiB at 30 bytes a position, and 10^12 replies. *)
Definition first_cursor (body_at positions assumed replies : int) : result cursor :=
  require (positions + assumed <=? (1 << 34) / 30) && (replies <=? 1000000000000)
    else give_up "the declared counts are past the limits of this checker";
  Ok {| bits_read := body_at << 3; positions_left := positions; replies_left := replies |}.

(* Up to 17 bits. It may look past the body, but [choose] never uses what it finds there. *)
Definition peek_few (f : file) (bit width : int) : int :=
  let i := bit >> 3 in
  let window := byte f i << 16 + byte f (i + 1) << 8 + byte f (i + 2) in
  (window >> (24 - (bit land 7) - width)) land (1 << width - 1).

Definition peek (f : file) (bit width : int) : int :=
  if width <=? 17 then peek_few f bit width
  else if body_end f << 3 <? bit + 17 then 0
  else peek_few f bit 17 << (width - 17) + peek_few f (bit + 17) (width - 17).

Definition choose (f : file) (choices : int) (c : cursor) : result (int * cursor) :=
  require 0 <? choices else reject "a winning move is needed, but there is no move";
  let width := 62 - head0 choices in
  let short := 2 << width - choices in
  let long_code := peek f (bits_read c) (width + 1) in
  let is_short := long_code >> 1 <? short in
  let next := bits_read c + (if is_short then width else width + 1) in
  require next <=? body_end f << 3 else reject "the body ends before the proof does";
  Ok (if is_short then long_code >> 1 else long_code - short,
      Build_cursor next (positions_left c) (replies_left c)).

Definition choose_reply (f : file) (choices : int) (c : cursor) : result (int * cursor) :=
  require 0 <? replies_left c else reject "more replies than the header declares";
  choose f choices (Build_cursor (bits_read c) (positions_left c) (replies_left c - 1)).

Definition count_position (c : cursor) : result cursor :=
  require 0 <? positions_left c else reject "more positions than the header declares";
  Ok (Build_cursor (bits_read c) (positions_left c - 1) (replies_left c)).

Definition finish (f : file) (c : cursor) : result unit :=
  require positions_left c =? 0 else reject "fewer positions than the header declares";
  require replies_left c =? 0 else reject "fewer replies than the header declares";
  let unread := body_end f << 3 - bits_read c in
  require unread <? 8 else reject "bytes follow the end of the proof";
  require peek f (bits_read c) unread =? 0 else reject "the padding is not zero";
  Ok tt.
