(* Turns [check] into OCaml, with the standard library's mappings and none of our own. *)
From Coq Require Import ExtrOcamlBasic ExtrOcamlNativeString ExtrOCamlInt63.
From Gamecert Require Import Header Run.

Extraction "build/checker.ml" check has_magic cites_parts.
