(* Checks that a map of a component's items keeps its moves (format-games §3.3). *)
From Coq Require Import Bool List Uint63.
From Gamecert Require Import Bits Moves.
Import ListNotations.

(* Adds to [s] the images of those numbers that are in the component. *)
Fixpoint images (f : int -> int) (component : bits) (numbers : list int) (s : bits) : bits :=
  match numbers with
  | [] => s
  | x :: rest => images f component rest (if member component x then insert (f x) s else s)
  end.

(* Takes out a move that needs and removes just these items of [image]. *)
Fixpoint strike (image needed removed : bits) (moves : list move) : option (list move) :=
  match moves with
  | [] => None
  | b :: rest =>
      if same_bits needed (needs b) && same_bits removed (both (removes b) image) then Some rest
      else match strike image needed removed rest with
           | Some rest => Some (b :: rest)
           | None => None
           end
  end.

(* [f] carries [moves] onto [targets], one for one. *)
Fixpoint keeps (f : int -> int) (component image : bits) (moves targets : list move) : bool :=
  match moves with
  | [] => match targets with [] => true | _ => false end
  | a :: rest =>
      let needs := images f component (needed a) nothing in
      forallb (member component) (needed a) &&
      match strike image needs (images f component (others a) needs) targets with
      | Some targets => keeps f component image rest targets
      | None => false
      end
  end.

(* Spares the work of [keeps] where nothing is renamed. *)
Fixpoint same_moves (moves targets : list move) : bool :=
  match moves, targets with
  | [], [] => true
  | a :: moves, b :: targets =>
      same_bits (needs a) (needs b) && same_bits (removes a) (removes b) && same_moves moves targets
  | _, _ => false
  end.
