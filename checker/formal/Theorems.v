(* What is proved about [check], the extracted function for A361457. It takes the bytes of any
   number of files and gives a verdict for each. *)
From Coq Require Import List.
From Gamecert Require Import Game Statement Input Check InputFacts Grundy ClaimsSound SumTables.

Theorem verified_is_true : forall (files : list file) (s : statement),
  In (Verified s) (check files) -> holds s.
Proof.
  intros files s. unfold check. rewrite map_all_map. intros (r & same & judged) % in_map_iff.
  destruct r as [[[] ? ? ?]|]; try easy. injection same as <-.
  now apply run_is_true, statement_on_table in judged.
Qed.

(* The line "A361457 k=...: the ... player wins", in the words of Game.v alone. *)
Theorem winner_is_right : forall (files : list file) (k : nat) (o : outcome),
  In (Verified {| target := k; given := None; played := nil; said := o |}) (check files) ->
  match o with Value 0 => second_player_wins k | _ => first_player_wins k end.
Proof. intros files k o true % verified_is_true. destruct o as [|[|n]]; apply true. Qed.

Theorem never_both : forall k, ~ (first_player_wins k /\ second_player_wins k).
Proof.
  intros k [first % wins_winning second % wins_winning]. now apply winning_not_losing in first.
Qed.

Theorem one_value : forall k table m n, grundy k table m -> grundy k table n -> m = n.
Proof. intros k table m n M % grundy_value N % grundy_value. exact (value_unique _ _ _ M _ N). Qed.
