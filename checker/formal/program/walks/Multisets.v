(* A game of parts, as the two walks see it (format-collections §2). *)
From Coq Require Import Bool List.
From Gamecert Require Import Input Store Walk Force.
Import ListNotations.

Section Order.
Context {A : Type} (less : A -> A -> bool).

Fixpoint insert_sorted (x : A) (items : list A) : list A :=
  match items with
  | y :: rest => if less y x then y :: insert_sorted x rest else x :: items
  | [] => [x]
  end.

Definition sort_into (sorted items : list A) : list A := fold_right insert_sorted sorted items.

(* A list comes before its extensions. *)
Fixpoint list_less (a b : list A) : bool :=
  match a, b with
  | _, [] => false
  | [], _ => true
  | x :: a, y :: b => less x y || negb (less y x) && list_less a b
  end.
End Order.

Record part_rules (part : Type) := {
  options_of : part -> result (list (list part));
  part_less : part -> part -> bool;
  one_part_keys : keys part
}.
Arguments options_of {part}.
Arguments part_less {part}.
Arguments one_part_keys {part}.

Section Game.
Context {part : Type} (g : part_rules part).

Definition sorted : list part -> list part := sort_into (part_less g) [].

(* The options that a move in one of [parts] gives. [passed] holds the other parts, last first. *)
Fixpoint options_in (passed parts : list part) : result (list (list part)) :=
  match parts with
  | [] => Ok []
  | x :: rest =>
      do own <- options_of g x;
      do later <- options_in (x :: passed) rest;
      Ok (map (sort_into (part_less g) (rev_append passed rest)) own ++ later)
  end.

Definition parts_arena : arena (list part) :=
  {| options_at := options_in []; state_keys := list_keys (one_part_keys g) |}.

(* A move is its option. One that has shown a lower value is in memory, and so is skipped. *)
Definition parts_walk : walk_rules (list part) (list part) (list part) := {|
  moves_at := options_in [];
  after _ q := q;
  split p := Ok (0, map (fun x => [x]) p);
  key_of p := p;
  part_keys := list_keys (one_part_keys g);
  is_among _ _ := false;
  pairs_with _ _ := false;
  skips_known := true |}.
End Game.
