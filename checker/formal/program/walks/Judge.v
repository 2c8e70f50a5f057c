(* A section of values or wins, for any game (format-collections §3 and §5). *)
From Coq Require Import Bool NArith List.
From Gamecert Require Import SectionStatement Input Choices Store Walk Force Multisets.
Import ListNotations.

Definition convert {A B C} (enter : A -> result B) : list (A * C) -> result (list (B * C)) :=
  try_all (fun claim => do p <- enter (fst claim); Ok (p, snd claim)).

Definition read_starts {A B} (read : A -> result B) (c : claims A) : result (claims B) :=
  match c with
  | Values each => do each <- convert read each; Ok (Values each)
  | Wins misere endless each => do each <- convert read each; Ok (Wins misere endless each)
  end.

Section Game.
Context {position move key : Type} (g : walk_rules position move key) (f : file).

Definition walk_values (m : memory) (each : list (position * option N)) (c : cursor)
    : result cursor :=
  let prove claim s := walk_claim g f (fst claim) (snd claim) (fst s) (snd s) in
  do (_, c) <- for_each prove each (m, c);
  Ok c.
End Game.

Section Parts.
Context {part : Type} (g : part_rules part) (f : file).

(* What passes on from earlier sections (format-boards §4). *)
Definition inherit_value (m : memory) (claim : list part * option N) : memory :=
  match claim with ([x], Some n) => remember (parts_walk g) [x] (N.to_nat n) m | _ => m end.

Definition values_in (earlier : claims (list part)) :=
  match earlier with Values each => each | _ => [] end.

Definition wins_in (misere endless : bool) (earlier : claims (list part)) :=
  match earlier with
  | Wins m e each => if eqb m misere && eqb e endless then each else []
  | _ => []
  end.

Definition judge_parts (earlier : list (claims (list part))) (asked : claims (list part))
    (c : cursor) : result cursor :=
  match asked with
  | Values each =>
      walk_values (parts_walk g) f (fold_left inherit_value (gather values_in earlier) Vacant) each c
  | Wins misere endless each =>
      force_wins (parts_arena g) misere endless f (gather (wins_in misere endless) earlier) each c
  end.
End Parts.
