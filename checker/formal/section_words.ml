(* Verified sections in words. All that is printed comes from the statement. *)
open Checker
open Words

let each separator spell items = String.concat separator (List.rev (List.rev_map spell items))
let listed spell items = if items = [] then "-" else each "," spell items
let number n = string_of_int (of_n n)

let some_of ~full ~most separator spell items =
  let more = List.length items - most in
  if full || more <= 0 then each separator spell items else
  let shown = List.filteri (fun i _ -> i < most) items in
  sprintf "%s%sand %d more" (each separator spell shown) separator more

(* Boards *)

let rec unsigned = function
  | XH -> 1L
  | XO p -> Int64.mul 2L (unsigned p)
  | XI p -> Int64.succ (Int64.mul 2L (unsigned p))

let of_z = function
  | Z0 -> "0"
  | Zpos p -> sprintf "%Lu" (unsigned p)
  | Zneg p -> sprintf "-%Lu" (unsigned p)

let operand = function Integer z -> of_z z | Field i -> "p" ^ of_z i | Earlier i -> "t" ^ of_z i
let line name operands = String.concat " " (name :: List.map operand operands)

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
  let moves = List.length board_moves in
  if not full then sprintf "a board of %d move%s" moves (if moves = 1 then "" else "s") else
  let under name rules = name :: List.concat_map rule rules in
  let scoring name rules = if rules = [] then [] else under name rules in
  let lines = List.concat_map Fun.id
    [List.map (fun entries -> "table " ^ each " " of_z entries) tables;
     List.concat_map (under "move") board_moves;
     scoring "maximises" maximises_rules; scoring "result" result_rules] in
  "the board [" ^ String.concat "; " lines ^ "]"

let parts = each " + " (each "," of_z)

(* Heaps *)

(* A game whose digits are all 3 is a subtraction game, whichever way its file names it. *)
let heap_game digits =
  if List.for_all (fun (_, digit) -> of_n digit = 3) digits
  then "subtraction amounts=" ^ listed (fun (amount, _) -> number amount) digits
  else
    let digit (amount, digit) = number digit ^ if amount = N0 then "." else "" in
    "octal code=" ^ (if fst (List.hd digits) = N0 then "" else "0.") ^ each "" digit digits

let table ~full values =
  sprintf "the heaps from 0 to %d have the values %s" (List.length values - 1)
    (some_of ~full ~most:20 ", " number values)

(* Claims *)

let of_value = function
  | None -> "the first player wins"
  | Some N0 -> "the second player wins"
  | Some n -> "the first player wins, with Grundy value " ^ number n

let of_win misere endless first =
  sprintf "the %s player %s%s" (if first then "first" else "second")
    (if endless then "can avoid losing" else "wins") (if misere then " in misère play" else "")

let of_section ~full section =
  let all say claims = " " ^ some_of ~full ~most:3 "; " say claims in
  let from = sprintf "from (%s): %s" in
  let claims spell = function
    | Values each -> all (fun (start, value) -> from (spell start) (of_value value)) each
    | Wins (misere, endless, each) ->
        all (fun (start, first) -> from (spell start) (of_win misere endless first)) each in
  match section with
  | OnItems (named, c) -> spelled named ^ claims (listed number) c
  | OnHeaps (game, c) -> heap_game game ^ claims (each " + " number) c
  | OnBoard (b, c) -> board ~full b ^ claims parts c
  | Bound (b, at_least, score, starts) ->
      let says = (if at_least then "the score is at least " else "the score is at most ") in
      board ~full b ^ all (fun start -> from (parts start) (says ^ of_z score)) starts
  | Table (game, values) -> heap_game game ^ ": " ^ table ~full values
  | Period (game, first, period, values) ->
      sprintf "%s: all values, which have period %s from n=%s on; %s"
        (heap_game game) (number period) (number first) (table ~full values)
