(* Wrong advice is refused. Each false claim here has an empty proof that would pass if the advice
   were believed. *)
From Coq Require Import ZArith String List Uint63.
From Gamecert Require Import Statement RemovalStatement Input Header Split Check Advice.
Import ListNotations.
Local Open Scope uint63_scope.

Definition four (n : int) : list int := [n; 0; 0; 0].
Definition eight (n : int) : list int := four n ++ four 0.
Definition sized (s : string) : list int := eight (count (codes s)) ++ codes s.

(* Claims that the start has value 0, with no position, no reply and no body. *)
Definition empty_proof (game parameters : string) (start : list int) : file :=
  let bytes :=
    [0x89; 0x47; 0x43; 0x54; 0x0d; 0x0a; 0x1a; 0x0a] ++ four 1 ++ sized game ++ four 1 ++
    sized parameters ++ [1] ++ eight (count start) ++ flat_map four start ++
    four 0 ++ eight 0 ++ four 0 ++ eight 0 ++ eight 0 ++ eight 0 ++ repeat 0 32 in
  {| file_size := count bytes; byte i := match pick bytes i with Some b => b | None => 0 end |}.

Definition answer (advise : adviser) (f : file) : list string :=
  map (fun r => match r with Ok _ => "verified" | Fail (Rejected why |
    NotJudged why) => why end)%string
      (check_removal advise [f]).

Definition amended spare pieces renaming : adviser := fun named items all =>
  let right := format_advice named items all in
  {| spare_items := spare (spare_items right);
     components := pieces (components right);
     to_normal_form := renaming (to_normal_form right) |}.

Definition renaming_by f := amended id id (fun _ => f).

(* Lays the members out in a row. *)
Definition by_rank (members : list int) (x : int) : int := count (filter (fun y => y <? x) members).

Definition on_grid := empty_proof "node-kayles" "graph=grid;rows=2;cols=8".

Local Open Scope string_scope.
Definition bad_symmetry := ["a fault in this checker: a symmetry does not keep the moves"].

Example a_bent_path_is_a_path :
  answer (renaming_by by_rank) (on_grid [0; 1; 2; 3; 5; 6; 7; 15]) = ["verified"].
Proof. now vm_compute. Qed.

Example a_star_is_no_path :
  answer (renaming_by by_rank) (on_grid [0; 1; 2; 3; 5; 6; 7; 14]) = bad_symmetry.
Proof. now vm_compute. Qed.

Example a_map_must_be_one_to_one :
  answer (renaming_by (fun _ _ => 0)) (on_grid [0; 1; 3; 4; 5]) = bad_symmetry.
Proof. now vm_compute. Qed.

(* Each move of 1, 2, 3 has its image, but the image 4, 5, 6 has one move more. *)
Example an_image_may_have_no_further_move :
  answer (renaming_by (fun _ x => if (x <? 3)%uint63 then x + 3 else x))
    (empty_proof "own-removal" "items=1,2,3,4,5,6;moves=1,2/2,3/4,5/5,6/4" [1; 2; 3; 4; 5; 6])
  = bad_symmetry.
Proof. now vm_compute. Qed.

Example neighbours_are_not_lone :
  answer (amended id (fun _ _ => [[0]; [1]]) id) (on_grid [0; 1])
  = ["a fault in this checker: the components are not independent"].
Proof. now vm_compute. Qed.

Example no_component_may_be_left_out :
  answer (amended id (fun _ _ => []) id) (on_grid [0; 1])
  = ["a fault in this checker: a move is in no component"].
Proof. now vm_compute. Qed.

Definition in_a_row := empty_proof "cram" "rows=1;cols=7".

Example the_middle_of_five_is_spare : answer format_advice (in_a_row [0; 1; 2; 3; 4]) = ["verified"].
Proof. now vm_compute. Qed.

Example the_middle_of_seven_is_not :
  answer (amended (fun _ _ => [3]) id id) (in_a_row [0; 1; 2; 3; 4; 5; 6])
  = ["a fault in this checker: an item is not spare"].
Proof. now vm_compute. Qed.
