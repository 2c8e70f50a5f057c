(* What the checker can say about a game of Families.v, and what that means. *)
From Coq Require Import NArith List.
From Gamecert Require Import Statement Impartial Removal Families.
Import ListNotations.

Inductive family :=
| SumsTo (k : N) | Divisors (k : N) | Path (n : N) | Petersen (n : N) | Grid (rows cols : N)
| Queens (n : N) | Cram (rows cols : N)
| OwnGraph (vertices : list N) (edges : list (N * N))
| OwnRemoval (all : list N) (moves : list (list N * list N)).

Definition game_of (named : family) : removal_game :=
  match named with
  | SumsTo k => sum_removal k
  | Divisors k => divisor_removal k
  | Path n => node_kayles (path n)
  | Petersen n => node_kayles (petersen n)
  | Grid rows cols => node_kayles (grid rows cols)
  | Queens n => node_kayles (queens n)
  | Cram rows cols => cram rows cols
  | OwnGraph vertices edges => node_kayles (own_graph vertices edges)
  | OwnRemoval all moves => own_removal all moves
  end.

Record removal_statement := {
  rules : family;
  other_start : option (list N);
  picks : list (list N);          (* what each move from the start picked *)
  conclusion : outcome            (* about the position after them *)
}.

Fixpoint true_after (g : removal_game) (p : items) (line : list (list N)) (o : outcome) : Prop :=
  match line, o with
  | picked :: rest, _ => exists q, plays g picked p q /\ true_after g q rest o
  | [], Win => winning (leads_to g) p
  | [], Value 0 => has_value (leads_to g) p 0 /\ losing (leads_to g) p
  | [], Value n => has_value (leads_to g) p n /\ winning (leads_to g) p
  end.

Definition removal_holds (s : removal_statement) : Prop :=
  let g := game_of (rules s) in
  let p := match other_start s with Some given => fun x => In x given | None => initial g end in
  true_after g p (picks s) (conclusion s).

Definition at_start (named : family) (o : outcome) : removal_statement :=
  {| rules := named; other_start := None; picks := []; conclusion := o |}.
