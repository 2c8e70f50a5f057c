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

(* Sections *)

let rec unsigned = function
  | XH -> 1L
  | XO p -> Int64.mul 2L (unsigned p)
  | XI p -> Int64.succ (Int64.mul 2L (unsigned p))

let of_z = function
  | Z0 -> "0"
  | Zpos p -> sprintf "%Lu" (unsigned p)
  | Zneg p -> sprintf "-%Lu" (unsigned p)

let each separator spell items = String.concat separator (List.rev (List.rev_map spell items))
let number n = string_of_int (of_n n)

let operand = function Integer z -> of_z z | Field i -> "p" ^ of_z i | Earlier i -> "t" ^ of_z i
let line name operands = each " " Fun.id (name :: List.map operand operands)

let operation = function
  | Add -> "add" | Sub -> "sub" | Mul -> "mul" | Div -> "div" | Mod -> "mod" | And -> "and"
  | Or -> "or" | Xor -> "xor" | Shl -> "shl" | Shr -> "shr" | Less -> "lt" | Equal -> "eq"
  | Min -> "min" | Max -> "max"

let rec rule = function
  | Step (Binary (op, a, b), rest) -> line (operation op) [a; b] :: rule rest
  | Step (Count a, rest) -> line "count" [a] :: rule rest
  | Step (Select (c, a, b), rest) -> line "select" [c; a; b] :: rule rest
  | Step (Get (k, a), rest) -> line "get" [Integer k; a] :: rule rest
  | If (a, rest) -> line "if" [a] :: rule rest
  | Unless (a, rest) -> line "unless" [a] :: rule rest
  | Give parts -> [line "give" (List.concat parts)]

let board ~full { tables; board_moves; maximises_rules; result_rules } =
  let under name rules = name :: List.concat_map rule rules in
  let scoring = if result_rules = [] then [] else under "maximises" maximises_rules @ under "result" result_rules in
  if not full then sprintf "a board of %d moves" (List.length board_moves) else
  let lines = List.map (fun entries -> "table " ^ each " " of_z entries) tables
              @ List.concat_map (under "move") board_moves @ scoring in
  "the board [" ^ String.concat "; " lines ^ "]"

(* A game whose digits are all 3 is a subtraction game, whichever way its file names it. *)
let heap_game digits =
  if List.for_all (fun (_, digit) -> of_n digit = 3) digits
  then "subtraction amounts=" ^ each "," (fun (amount, _) -> number amount) digits
  else
    let digit (amount, digit) = number digit ^ if amount = N0 then "." else "" in
    "octal code=" ^ (if fst (List.hd digits) = N0 then "" else "0.") ^ each "" digit digits

let some_of ~full ~most separator spell items =
  let more = List.length items - most in
  if full || more <= 0 then each separator spell items
  else sprintf "%s%sand %d more" (each separator spell (List.filteri (fun i _ -> i < most) items)) separator more

let of_section ~full section =
  let from spell says = some_of ~full ~most:3 "; " (fun claim ->
    let start, words = says claim in sprintf "from (%s): %s" (spell start) words) in
  let claims spell = function
    | Values all ->
        all |> from spell (fun (start, value) -> start,
          match value with
          | None -> "the first player wins"
          | Some N0 -> "the second player wins"
          | Some n -> "the first player wins, with Grundy value " ^ number n)
    | Wins (misere, endless, all) ->
        all |> from spell (fun (start, first) -> start,
          sprintf "the %s player %s%s" (if first then "first" else "second")
            (if endless then "can avoid losing" else "wins") (if misere then " in misère play" else "")) in
  let parts = each " + " (each "," of_z) in
  let table values = sprintf "the heaps from 0 to %d have the values %s" (List.length values - 1)
                       (some_of ~full ~most:20 ", " number values) in
  match section with
  | OnItems (named, c) -> spelled named ^ " " ^ claims (fun s -> if s = [] then "-" else each "," number s) c
  | OnHeaps (game, c) -> heap_game game ^ " " ^ claims (each " + " number) c
  | OnBoard (b, c) -> board ~full b ^ " " ^ claims parts c
  | Bound (b, at_least, score, starts) ->
      let says = sprintf "the score is at %s %s" (if at_least then "least" else "most") (of_z score) in
      board ~full b ^ " " ^ from parts (fun start -> start, says) starts
  | Table (game, values) -> heap_game game ^ ": " ^ table values
  | Period (game, first, period, values) ->
      sprintf "%s: all values, which have period %s from n=%s on; %s" (heap_game game) (number period)
        (number first) (table values)
