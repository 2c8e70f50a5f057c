(* Prints all that the theorems take for granted. `make` compares it with assumptions.txt. *)
From Gamecert Require Import Theorems RemovalTheorems RuleTheorems.

Definition all_theorems :=
  (verified_is_true, winner_is_right, never_both, one_value,
   removal_is_true, removal_winner_is_right, removal_value_is_right, one_winner, one_value_of,
   A393927, A002187, A316533, A316632, A344227, cram_value,
   table_is_right, table_of_parts_is_right, octal_table_is_right, period_is_right,
   @value_is_right, @value_is_grundy, one_generalized_value, @every_game_can_be_listed,
   force_is_right, @win_is_right, @no_loss_is_right, @draw_is_right, @normal_play_is_the_same,
   @bound_is_right, @score_is_right, @cannot_force_is_right, trimming_is_right,
   infinite_value_is_right).
Set Printing Width 1000.
Print Assumptions all_theorems.
