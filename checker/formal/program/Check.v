(* The two functions that are extracted. Each gives a verdict for every file, and does not judge
   those of the other's games. *)
From Coq Require Import List.
From Gamecert Require Import Statement RemovalStatement Input Header Run Verify Split Claims.

Definition check (files : list file) : list verdict :=
  map_all (fun r => match r with Ok s => Verified s | Fail why => Failed why end)
          (run verify files).

Definition check_removal (advise : adviser) (files : list file) : list (result removal_statement) :=
  run (verify_removal advise) files.

(* Tells the driver which of a file's two verdicts to print. *)
Definition is_sum_removal (f : file) : bool :=
  match read_header f with Ok h => text_is f (game h) game_name | Fail _ => false end.
