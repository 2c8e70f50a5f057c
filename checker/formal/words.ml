(* Verified statements in words. All that is printed comes from the statement. *)
open Checker

let sprintf = Printf.sprintf
let rec of_nat = function O -> 0 | S n -> 1 + of_nat n
let rec of_positive = function XH -> 1 | XO p -> 2 * of_positive p | XI p -> 2 * of_positive p + 1
let of_n = function N0 -> 0 | Npos p -> of_positive p
let joined to_int separator items =
  String.concat separator (List.map (fun n -> string_of_int (to_int n)) items)

let claim to_int subject start line outcome =
  let from = match start with None -> "" | Some items -> " from {" ^ joined to_int "," items ^ "}" in
  let after = " after " ^ String.concat ", " (List.map (joined to_int "+") line) in
  subject ^ from ^
  match line, outcome with
  | [], Win -> ": the first player wins"
  | [], Value O -> ": the second player wins"
  | [], Value n -> sprintf ": the first player wins, with Grundy value %d" (of_nat n)
  | _, Win -> after ^ ": the player to move wins (a part, not a term)"
  | _, Value n -> sprintf "%s: Grundy value %d (a part, not a term)" after (of_nat n)

let of_sum_removal { target; given; played; said } =
  let name = if given = None && played = [] && target <> O then "A361457" else "sum-removal" in
  claim of_nat (sprintf "%s k=%d" name (of_nat target)) given played said

let spelled family =
  let listed separator spell = function
    | [] -> "-"
    | members -> String.concat separator (List.map spell members) in
  let numbers = listed "," (fun n -> string_of_int (of_n n)) in
  let edge (u, v) = numbers [u; v] in
  let move (needs, others) = numbers needs ^ if others = [] then "" else "+" ^ numbers others in
  match family with
  | SumsTo k -> sprintf "sum-removal k=%d" (of_n k)
  | Divisors k -> sprintf "divisor-removal k=%d" (of_n k)
  | Path n -> sprintf "node-kayles graph=path;n=%d" (of_n n)
  | Petersen n -> sprintf "node-kayles graph=petersen;n=%d" (of_n n)
  | Grid (rows, cols) -> sprintf "node-kayles graph=grid;rows=%d;cols=%d" (of_n rows) (of_n cols)
  | Queens n -> sprintf "node-kayles graph=queens;n=%d" (of_n n)
  | Cram (rows, cols) -> sprintf "cram rows=%d;cols=%d" (of_n rows) (of_n cols)
  | OwnGraph (all, edges) ->
      sprintf "own-graph vertices=%s;edges=%s" (numbers all) (listed "/" edge edges)
  | OwnRemoval (all, moves) ->
      sprintf "own-removal items=%s;moves=%s" (numbers all) (listed "/" move moves)

(* The terms of docs/format-games.md §5. *)
let term family outcome =
  match family, outcome with
  | Divisors k, _ when of_n k >= 2 -> Some ("A393927", k)
  | Path n, Value _ -> Some ("A002187", n)
  | Petersen n, Value _ -> Some ("A316533", n)
  | Grid (rows, cols), Value _ when of_n rows = 3 && of_n cols >= 1 -> Some ("A316632", cols)
  | Queens n, Value _ -> Some ("A344227", n)
  | _ -> None

let of_removal { rules; other_start; picks; conclusion } =
  let subject =
    match other_start, picks, term rules conclusion with
    | None, [], Some (sequence, k) -> sprintf "%s k=%d" sequence (of_n k)
    | _ -> spelled rules in
  claim of_n subject other_start picks conclusion
