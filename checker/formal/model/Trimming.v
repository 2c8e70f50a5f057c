(* The games of format-games §3 as the forcing rule sees them (format-collections §5). *)
From Coq Require Import Arith List.

Section Game.
(* Each move needs some items, and removes these and some others. *)
Variable game : list (list nat * list nat).

Definition has (p : list nat) (x : nat) : bool := existsb (Nat.eqb x) p.
Definition legal (p : list nat) := filter (fun a => forallb (has p) (fst a)) game.
Definition takes (a : list nat * list nat) (x : nat) : bool := has (fst a ++ snd a) x.

Definition item_options (p : list nat) : list (list nat) :=
  map (fun a => filter (fun x => negb (takes a x)) p) (legal p).

Definition trimmed (p : list nat) : list nat :=
  filter (fun x => existsb (fun a => takes a x) (legal p)) p.

Definition trimmed_options (p : list nat) : list (list nat) := map trimmed (item_options p).
End Game.
