(* Prints all that the theorems take for granted. `make` compares it with assumptions.txt. *)
From Gamecert Require Import Theorems.

Definition all_theorems := (verified_is_true, winner_is_right, never_both, one_value).
Set Printing Width 1000.
Print Assumptions all_theorems.
