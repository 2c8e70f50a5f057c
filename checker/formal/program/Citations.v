(* What a verified file leaves for those that cite it (format §5.4). *)
From Coq Require Import Bool Uint63.
From Gamecert Require Import Input Header.

Record fact (S : Type) := { source : name; about : S; proved : claim }.
Arguments source {S}.
Arguments about {S}.
Arguments proved {S}.

Definition same_claim (a b : claim) : bool :=
  match a, b with
  | ValueClaim a m, ValueClaim b n => (m =? n)%uint63 && same_ints a b
  | WinClaim a, WinClaim b | TableClaim a, TableClaim b => same_ints a b
  | _, _ => false
  end.

Definition supports {S} (citation : claim * name) (known : fact S) : bool :=
  same_ints (source known) (snd citation) && same_claim (proved known) (fst citation).
