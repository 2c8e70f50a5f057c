(* What is proved about [check_removal], the extracted function for the games of Families.v. It
   takes the bytes of any number of files, and advice on components and symmetries, which may be
   anything. *)
From Coq Require Import NArith List.
From Gamecert Require Import Statement Impartial Removal Families RemovalStatement Input Check.
From Gamecert Require Import Grundy ClaimsSound.

Definition verified (s : removal_statement) : Prop :=
  exists advise (files : list file), In (Ok s) (check_removal advise files).

Theorem removal_is_true : forall s, verified s -> removal_holds s.
Proof. intros s (advise & files & judged). exact (run_is_true _ _ _ _ judged). Qed.

(* The lines about a game's own start, in the words of Impartial.v, Removal.v and Families.v. *)
Theorem removal_winner_is_right : forall named o, verified (at_start named o) ->
  match o with Value 0 => second_wins (game_of named) | _ => first_wins (game_of named) end.
Proof. intros named o true % removal_is_true. destruct o as [|[|n]]; apply true. Qed.

Theorem removal_value_is_right : forall named a,
  verified (at_start named (Value a)) -> value_of (game_of named) a.
Proof. intros named a true % removal_is_true. destruct a; apply true. Qed.

Theorem A393927 : forall k o, verified (at_start (Divisors k) o) ->
  match o with Value 0 => second_wins (divisor_removal k) | _ => first_wins (divisor_removal k) end.
Proof. intro. apply removal_winner_is_right. Qed.

Theorem A002187 : forall n a,
  verified (at_start (Path n) (Value a)) -> value_of (node_kayles (path n)) a.
Proof. intro. apply removal_value_is_right. Qed.

Theorem A316533 : forall n a,
  verified (at_start (Petersen n) (Value a)) -> value_of (node_kayles (petersen n)) a.
Proof. intro. apply removal_value_is_right. Qed.

Theorem A316632 : forall n a,
  verified (at_start (Grid 3 n) (Value a)) -> value_of (node_kayles (grid 3 n)) a.
Proof. intro. apply removal_value_is_right. Qed.

Theorem A344227 : forall n a,
  verified (at_start (Queens n) (Value a)) -> value_of (node_kayles (queens n)) a.
Proof. intro. apply removal_value_is_right. Qed.

Theorem cram_value : forall rows cols a,
  verified (at_start (Cram rows cols) (Value a)) -> value_of (cram rows cols) a.
Proof. intros rows cols. apply removal_value_is_right. Qed.

Theorem one_winner : forall g, ~ (first_wins g /\ second_wins g).
Proof. intros g [first second]. exact (winning_not_losing _ _ first second). Qed.

Theorem one_value_of : forall g a b, value_of g a -> value_of g b -> a = b.
Proof. intros g a b valued. exact (value_unique _ _ _ valued b). Qed.
