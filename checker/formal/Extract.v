(* Turns the checker into OCaml, with the standard library's mappings and none of our own. *)
From Coq Require Import ExtrOcamlBasic ExtrOcamlNativeString ExtrOCamlInt63.
From Gamecert Require Import Header Check Advice.

Extraction "build/checker.ml" check check_removal check_sections format_advice kind_of has_magic
  cites_parts.
