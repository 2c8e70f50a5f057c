(* The forcing rule, "this side can force a goal", for any game (format-collections §5). Play can be
   long, so the walk keeps its own stack. *)
From Coq Require Import Bool String List Uint63.
From Gamecert Require Import Statement Input Choices Store.
Import ListNotations.

Record arena (state : Type) :=
  { options_at : state -> result (list state); state_keys : keys state }.
Arguments options_at {state}.
Arguments state_keys {state}.

Inductive task (state : Type) := Visit (states : list state) | Close (s : state).
Arguments Visit {state}.
Arguments Close {state}.

Section Game.
Context {state : Type} (g : arena state) (side_chooses goal : state -> result bool).
Variables (endless : bool) (f : file).

(* Whether a proof may rest on the state: it is done, or it is open and play may be endless. *)
Definition marks := store state bool.

Definition rests_on (s : state) (c : cursor) : result (list state * cursor) :=
  do options <- options_at g s;
  if options then
    do is_goal <- goal s;
    require is_goal else reject "play can end where the claim is false";
    Ok ([], c)
  else
    do chooses <- side_chooses s;
    if negb chooses then Ok (options, c) else
    do (index, c) <- choose_reply f (count options) c;
    match pick options index with Some t => Ok ([t], c) | None => out_of_range end.

Definition force_step '((tasks, m, c) : list (task state) * marks * cursor) :=
  match tasks with
  | [] => Ok (Stop c)
  | Close s :: tasks => Ok (Again (tasks, put (state_keys g) s true m, c))
  | Visit [] :: tasks => Ok (Again (tasks, m, c))
  | Visit (s :: more) :: tasks =>
      match look_up (state_keys g) s m with
      | Some true => Ok (Again (Visit more :: tasks, m, c))
      | Some false => reject "play can go on for ever"
      | None =>
          do c <- count_position c;
          do (next, c) <- rests_on s c;
          let m := put (state_keys g) s endless m in
          Ok (Again (Visit next :: Close s :: Visit more :: tasks, m, c))
      end
  end.

(* [done] holds states that earlier sections have proved. *)
Definition force (done starts : list state) (c : cursor) : result cursor :=
  let m := fold_left (fun m s => put (state_keys g) s true m) done Vacant in
  loop force_step ([Visit starts], m, c).
End Game.

(* For wins a state has a flag, which is set where the side is to move. *)
Definition with_turns {state} (g : arena state) : arena (state * bool) := {|
  options_at s := do options <- options_at g (fst s); Ok (map (fun q => (q, negb (snd s))) options);
  state_keys := {|
    same_key s t := Bool.eqb (snd s) (snd t) && same_key (state_keys g) (fst s) (fst t);
    hash s := (mix (hash (state_keys g) (fst s)) + if snd s then 1 else 0)%uint63 |} |}.

Definition force_wins {state} (g : arena state) (misere : bool) :=
  force (with_turns g) (fun s => Ok (snd s)) (fun s => Ok (Bool.eqb (snd s) misere)).
