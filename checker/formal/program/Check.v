(* The three functions that are extracted. None judges the files that are another's. *)
From Coq Require Import NArith String List.
From Gamecert Require Import Statement RemovalStatement SectionStatement Input Header Run Spelling.
From Gamecert Require Import Sections Split Advice Claims Collection.

Definition as_numbers (r : result removal_statement) : verdict :=
  let numbers := map N.to_nat in
  match r with
  | Ok {| rules := SumsTo k; other_start := given; picks := line; conclusion := o |} =>
      Verified (Build_statement (N.to_nat k) (option_map numbers given) (map numbers line) o)
  | Ok _ => Failed (NotJudged "this checker does not know the game")
  | Fail why => Failed why
  end.

(* Files of format 1 about `sum-removal`, in the words of Game.v. *)
Definition check (files : list file) : list verdict :=
  map_all as_numbers (run (verify_removal sum_reader format_advice) files).

(* Files of format 1 about the other games that remove items. *)
Definition check_removal (advise : adviser) (files : list file) : list (result removal_statement) :=
  run (verify_removal removal_readers advise) files.

(* A collection, or a file of format 1 about heaps. *)
Definition check_sections (advise : adviser) (f : file) : result (list (result section)) :=
  do sections <- read_sections f; Ok (judge_sections advise f sections nil nil nil).

(* Tells the driver which function to ask. *)
Inductive kind := AboutSums | AboutItems | AboutHeaps | Collected.

Definition kind_of (f : file) : kind :=
  if is_collection f then Collected else
  match read_header f with
  | Ok h => if reader_for sum_reader f h then AboutSums
            else if reader_for heap_readers f h then AboutHeaps else AboutItems
  | Fail _ => AboutItems
  end.
