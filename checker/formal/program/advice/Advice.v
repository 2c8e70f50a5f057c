(* The advice that follows the format. The theorems hold for any other too. *)
From Coq Require Import ZArith List Uint63.
From Gamecert Require Import RemovalStatement Input Split Links NormalForms.

Definition format_advice : adviser := fun named items all =>
  let nodes := map (node_of all) items in
  {| spare_items := match named with Cram _ _ => spare_cells nodes | _ => fun _ => nil end;
     components := linked_components nodes;
     to_normal_form :=
       match named with
       | Path cols | Grid _ cols | Queens cols | Cram _ cols => on_a_board (of_N cols)
       | Petersen n => on_two_rings (of_N n)
       | _ => fun _ x => x
       end |}.
