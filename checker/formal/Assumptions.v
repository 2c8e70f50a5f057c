(* Prints all that the theorems take for granted. `make` compares it with assumptions.txt. *)
From Gamecert Require Import Theorems RemovalTheorems SectionTheorems.

Definition all_theorems :=
  (verified_is_true, winner_is_right, never_both, one_value,
   removal_is_true, removal_winner_is_right, removal_value_is_right, one_winner, one_value_of,
   A393927, A002187, A316533, A316632, A344227, cram_value,
   section_is_true, table_is_right, period_is_right, items_win_is_right, value_is_right,
   value_is_grundy, win_is_right, draw_is_right, score_is_right, cannot_force_is_right,
   @one_outcome, @one_generalized_value, @normal_play_is_the_same, @infinite_value_is_right).
Set Printing Width 1000.
Print Assumptions all_theorems.
