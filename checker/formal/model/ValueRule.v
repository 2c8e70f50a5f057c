(* The value rule (format §5) for a game of parts (format-collections §3). *)
From Coq Require Import Bool Arith List.
From Gamecert Require Import Steps.
Import ListNotations.

Section Values.
Context {part : Type} (same : equality part) (moves : list part -> list (list part)).

(* Games of parts skip remembered options and have no partners. In `annihilation`, whose positions
   are one part each, it is the other way round: [partner p a b] is the index in moves(p) of the
   reply b to a. *)
Variables (skips : bool) (partner : part -> nat -> nat -> option nat).

(* The memory, and the rest of the body. *)
Definition progress : Type := (part -> option nat) * list nat.

Section Part.
Variables (prove : list part -> nat -> progress -> option progress) (p : part) (n : nat).

Definition show_lower (h : nat) '((answered, (memory, body)) : list nat * progress) :=
  let? (a, body) := choice (length (moves [p])) body in
  let? q := nth_error (moves [p]) a in
  let? s := prove q h (memory, body) in Some (a :: answered, s).

(* The pair rule: the partner is answered if it too has a move to r. *)
Definition paired (a b : nat) (r : list part) : list nat :=
  match (let? c := partner p a b in let? q := nth_error (moves [p]) c in Some (c, q)) with
  | Some (c, q) => if in_dec (list_eq_dec same) r (moves q) then [c] else []
  | None => []
  end.

Definition show_other (a : nat) '((answered, (memory, body)) : list nat * progress) :=
  if in_dec Nat.eq_dec a answered then Some (answered, (memory, body)) else
  let? q := nth_error (moves [p]) a in
  match (if skips then xor_of memory q else None) with
  | Some v => must negb (v =? n); Some (answered, (memory, body))
  | None =>
      let? (i, body) := choice (length (moves q) + n) body in
      match nth_error (moves q) i with
      | Some r => let? s := prove r n (memory, body) in Some (paired a i r ++ answered, s)
      | None => let? s := prove q (i - length (moves q)) (memory, body) in Some (answered, s)
      end
  end.

Definition show_part (s : progress) : option progress :=
  let? s := for_each show_lower (seq 0 n) ([], s) in
  let? (_, (memory, body)) := for_each show_other (seq 0 (length (moves [p]))) s in
  Some (update same memory p n, body).
End Part.

Fixpoint show_parts prove (parts : list part) (missing : nat) (s : progress) : option progress :=
  match parts with
  | [] => must missing =? 0; Some s
  | p :: rest =>
      match fst s p with
      | Some v => show_parts prove rest (Nat.lxor missing v) s
      | None =>
          let? (v, body) :=
            match rest with
            | [] => Some (missing, snd s)
            | _ => choice (length (moves [p]) + 1) (snd s)
            end in
          let? s := show_part prove p v (fst s, body) in
          show_parts prove rest (Nat.lxor missing v) s
      end
  end.

(* `prove`, nested at most [depth] deep. *)
Fixpoint show (depth : nat) : list part -> nat -> progress -> option progress :=
  match depth with O => fun _ _ _ => None | S depth => show_parts (show depth) end.

(* A start with its value, or with None for a win. *)
Definition show_claim (depth : nat) '((start, value) : list part * option nat) (s : progress) :=
  match value with
  | Some n => show depth start n s
  | None =>
      let? (a, body) := choice (length (moves start)) (snd s) in
      let? q := nth_error (moves start) a in show depth q 0 (fst s, body)
  end.

Definition value_rule (depth : nat) (claims : list (list part * option nat)) (body : list nat) :=
  for_each (show_claim depth) claims (blank, body).
End Values.

(* moves(p), but for the sorting. *)
Fixpoint part_by_part {part} (options : part -> list (list part)) (p : list part) :=
  match p with
  | [] => []
  | x :: rest =>
      map (fun left => left ++ rest) (options x) ++ map (cons x) (part_by_part options rest)
  end.
