(* Turns the checker into OCaml, with the standard library's mappings and none of our own. *)
From Coq Require Import ExtrOcamlBasic ExtrOcamlNativeString ExtrOCamlInt63.
From Gamecert Require Import Header Check Advice.

Extraction "build/checker.ml" check check_removal format_advice is_sum_removal has_magic cites_parts.
