(* The forcing rule (format-collections §5). *)
From Coq Require Import Bool ZArith List.
From Gamecert Require Import Steps.
Import ListNotations.

Inductive mark := Open | Closed.   (* the page's "open" and "done" *)

Section Force.
Context {state : Type} (same : equality state) (moves : state -> list state).
Variables (side_chooses goal : state -> bool) (endless : bool).

(* `force`, nested at most [depth] deep. *)
Fixpoint force (depth : nat) (s : state) (now : (state -> option mark) * list nat) :=
  let (marks, body) := now in
  match marks s, depth with
  | Some Closed, _ => Some now
  | Some Open, _ => must endless; Some now
  | None, O => None
  | None, S depth =>
      let marks := update same marks s Open in
      let? (marks, body) :=
        if moves s then must goal s; Some (marks, body)
        else if side_chooses s then
          let? (a, body) := choice (length (moves s)) body in
          let? t := nth_error (moves s) a in force depth t (marks, body)
        else for_each (force depth) (moves s) (marks, body) in
      Some (update same marks s Closed, body)
  end.

Definition force_rule (depth : nat) (starts : list state) (body : list nat) :=
  for_each (force depth) starts (blank, body).
End Force.

Section Sections.
Context {position : Type} (same : equality position) (options : position -> list position).

Definition same_state : equality (position * bool).
Proof. intros x y. decide equality. apply bool_dec. Defined.

Definition alternate (s : position * bool) := map (fun q => (q, negb (snd s))) (options (fst s)).

(* Each start comes with `first`. *)
Definition wins_section (misere endless : bool) :=
  force_rule same_state alternate snd (fun s => eqb (snd s) misere) endless.

(* The flag is never set here, so a state is its position. *)
Definition bound_section (maximises : position -> bool) (result : position -> Z)
    (is_at_least : bool) (score : Z) :=
  if is_at_least then force_rule same options maximises (fun p => score <=? result p)%Z false
  else force_rule same options (fun p => negb (maximises p)) (fun p => result p <=? score)%Z false.
End Sections.
