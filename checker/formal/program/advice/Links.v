(* Finds components and spare cells (format-games §3.2). Nothing here is trusted or proved. *)
From Coq Require Import Bool List Uint63.
From Gamecert Require Import Bits Moves.
Import ListNotations.
Local Open Scope uint63_scope.

Record node := { item : int; itself : bits; links : bits }.

Definition node_of (all : list move) (x : int) : node :=
  let itself := insert x nothing in
  let removing := filter (fun a => overlap itself (removes a)) all in
  let linked := all_needs removing (all_removes (needing itself all) nothing) in
  {| item := x; itself := itself; links := minus linked itself |}.

Fixpoint nodes_in (position : bits) (nodes : list node) : list node :=
  match nodes with
  | [] => []
  | n :: rest => if overlap position (itself n) then n :: nodes_in position rest
                 else nodes_in position rest
  end.

(* Moves to [found] each node that is in [reach] when its turn comes. *)
Fixpoint sweep (nodes skipped : list node) (reach : bits) (found : list int) (grew : bool)
    : list node * bits * list int * bool :=
  match nodes with
  | [] => (skipped, reach, found, grew)
  | n :: rest =>
      if overlap reach (itself n)
      then sweep rest skipped (join reach (links n)) (item n :: found) true
      else sweep rest (n :: skipped) reach found grew
  end.

(* Each sweep takes a node or ends a component, so two for each node are enough. *)
Fixpoint classes (sweeps : nat) (nodes : list node) (reach : bits) (found : list int)
    : list (list int) :=
  match sweeps with
  | O => []
  | S sweeps =>
      match sweep nodes [] reach found false with
      | ([], _, found, _) => [found]
      | (nodes, reach, found, true) => classes sweeps nodes reach found
      | (n :: nodes, _, found, false) => found :: classes sweeps nodes (links n) [item n]
      end
  end.

Definition most_sweeps : nat := 512.

Definition linked_components (nodes : list node) (position : bits) : list (list int) :=
  match nodes_in position nodes with
  | [] => []
  | n :: nodes => classes most_sweeps nodes (links n) [item n]
  end.

Definition at_most_one (s : bits) : bool :=
  let words := fun w => if w =? 0 then 0 else if w land (w - 1) =? 0 then 1 else 2 in
  words (w0 s) + words (w1 s) + words (w2 s) + words (w3 s) + words (w4 s) <=? 1.

(* Each hub keeps its first leaf. Returns the hubs, and the cells that have a neighbour and are
   not kept. *)
Fixpoint keep_leaves (position : bits) (cells : list node) (hubs : bits) (loose : list node)
    : bits * list node :=
  match cells with
  | [] => (hubs, loose)
  | n :: rest =>
      let near := both position (links n) in
      if negb (overlap near near) then keep_leaves position rest hubs loose
      else if at_most_one near && negb (overlap near hubs)
      then keep_leaves position rest (join hubs near) loose
      else keep_leaves position rest hubs (n :: loose)
  end.

Definition spare_cells (nodes : list node) (position : bits) : list int :=
  let (hubs, loose) := keep_leaves position (nodes_in position nodes) nothing [] in
  let no_hubs := minus position hubs in
  map item (filter (fun n => negb (overlap no_hubs (links n))) loose).
