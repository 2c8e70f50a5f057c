(* Checks many files, each after the parts that it cites (rule 1 of format §5.4). *)
From Coq Require Import String List Uint63.
From Gamecert Require Import Statement Input Header Citations.
Import ListNotations.

Inductive job (S : Type) := Waiting (f : file) (h : header) | Done (n : name) (v : result S).
Arguments Waiting {S}.
Arguments Done {S}.

Section Run.
Context {S : Type}.
Notation fact := (fact S).
Notation job := (job S).
Variable verify : list fact -> file -> header -> result fact.

Definition open_job (f : file) : job :=
  match read_header f with Ok h => Waiting f h | Fail why => Done (name_of f) (Fail why) end.

Definition first_unmet (known : list fact) (h : header) : option (claim * name) :=
  find (fun citation => negb (existsb (supports citation) known)) (assumed h).

(* One pass over the jobs. [seen] holds those already passed, last first. *)
Fixpoint judge_ready (jobs seen : list job) (known : list fact) (progress : bool)
    : list job * list fact * bool :=
  match jobs with
  | [] => (rev' seen, known, progress)
  | Waiting f h :: rest =>
      if first_unmet known h then judge_ready rest (Waiting f h :: seen) known progress else
      match verify known f h with
      | Ok x => judge_ready rest (Done (name_of f) (Ok (about x)) :: seen) (x :: known) true
      | Fail why => judge_ready rest (Done (name_of f) (Fail why) :: seen) known progress
      end
  | done :: rest => judge_ready rest (done :: seen) known progress
  end.

(* Every pass but the last verifies a file, so one for each file is enough. *)
Fixpoint judge_all (passes : list file) (jobs : list job) (known : list fact)
    : list job * list fact :=
  match passes with
  | [] => (jobs, known)
  | _ :: passes =>
      let '(jobs, known, progress) := judge_ready jobs [] known false in
      if progress then judge_all passes jobs known else (jobs, known)
  end.

(* Why a file is still waiting. It is not wrong merely because a part was not judged. *)
Definition blame (known : list fact) (unjudged : list name) (h : header) : failure :=
  let cited := match first_unmet known h with Some (_, n) => n | None => [] end in
  if existsb (fun x => same_ints (source x) cited) known
  then Rejected "a cited part proves another claim"
  else if existsb (same_ints cited) unjudged then NotJudged "one of its parts was not judged"
  else Rejected "incomplete: a cited part was not verified in this run".

Definition verdict_of (known : list fact) (unjudged : list name) (j : job) : result S :=
  match j with Done _ v => v | Waiting _ h => Fail (blame known unjudged h) end.

(* The names of the files that are not judged. Each pass adds those that cite one. *)
Fixpoint spread (passes : list file) (jobs : list job) (known : list fact) (unjudged : list name)
    : list name :=
  let add names j :=
    match verdict_of known unjudged j, j with
    | Fail (NotJudged _), Done n _ => n :: names
    | Fail (NotJudged _), Waiting f _ => name_of f :: names
    | _, _ => names
    end in
  match passes with
  | [] => unjudged
  | _ :: passes =>
      let more := fold_left add jobs [] in
      if (count more =? count unjudged)%uint63 then unjudged else spread passes jobs known more
  end.

Definition run (files : list file) : list (result S) :=
  let (jobs, known) := judge_all files (map_all open_job files) [] in
  map_all (verdict_of known (spread files jobs known [])) jobs.
End Run.
