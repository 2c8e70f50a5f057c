(* The games of docs/format.md §4 and docs/format-games.md §3.4. Each paragraph uses only those
   above it. *)
From Coq Require Import NArith List.
From Gamecert Require Import Removal.
Import ListNotations.
Local Open Scope N_scope.

(* A361457: of the numbers 1, ..., k-1, pick two or three that sum to k, and remove no other. *)
Inductive pick_sum (k : N) : list N -> items -> Prop :=
| two_numbers a b : a < b -> a + b = k -> pick_sum k [a; b] (fun _ => False)
| three_numbers a b c : a < b < c -> a + b + c = k -> pick_sum k [a; b; c] (fun _ => False).
Definition sum_removal (k : N) := {| initial n := 0 < n < k; may_pick := pick_sum k |}.

(* A393927: of the numbers 2, ..., k, pick one and remove it with its divisors. *)
Inductive pick_number : list N -> items -> Prop :=
| with_divisors n : pick_number [n] (fun d => (d | n)).
Definition divisor_removal (k : N) := {| initial n := 2 <= n <= k; may_pick := pick_number |}.

(* Node-Kayles: pick a vertex and remove it with its neighbours. *)
Record graph := { vertex : items; edge : N -> N -> Prop }.
Inductive pick_vertex (g : graph) : list N -> items -> Prop :=
| with_neighbours v : pick_vertex g [v] (fun u => edge g u v \/ edge g v u).
Definition node_kayles (g : graph) := {| initial := vertex g; may_pick := pick_vertex g |}.

(* A002187 *)
Definition path (n : N) := {| vertex v := v < n; edge u v := v = u + 1 |}.

(* A316533: P(n,2) has an outer cycle 0, ..., n-1, spokes, and inner edges that skip a vertex. *)
Definition petersen (n : N) := {|
  vertex v := v < 2 * n;
  edge u v := exists i, i < n /\
    (u = i /\ v = (i + 1) mod n \/ u = i /\ v = n + i \/ u = n + i /\ v = n + (i + 2) mod n) |}.

(* Cell v of a board lies in row v / cols and column v mod cols. *)
Definition distance (a b : N) : N := N.max a b - N.min a b.
Definition board (rows cols : N) (joined : N -> N -> Prop) := {|
  vertex v := v < rows * cols;
  edge u v := joined (distance (u / cols) (v / cols)) (distance (u mod cols) (v mod cols)) |}.

(* A316632 has three rows. *)
Definition grid (rows cols : N) := board rows cols (fun down across => down + across = 1).

(* A344227 *)
Definition queens (n : N) := board n n (fun down across => down = 0 \/ across = 0 \/ down = across).

(* Cram: pick two cells that share a side, and remove no other. *)
Inductive pick_edge (g : graph) : list N -> items -> Prop :=
| both_ends a b : a < b -> edge g a b -> pick_edge g [a; b] (fun _ => False).
Definition cram (rows cols : N) :=
  {| initial := vertex (grid rows cols); may_pick := pick_edge (grid rows cols) |}.

(* The games that a certificate carries. *)
Definition own_graph (vertices : list N) (edges : list (N * N)) :=
  {| vertex v := In v vertices; edge u v := In (u, v) edges |}.

Inductive pick_listed (moves : list (list N * list N)) : list N -> items -> Prop :=
| as_listed needs others :
    In (needs, others) moves -> pick_listed moves needs (fun x => In x others).
Definition own_removal (all : list N) (moves : list (list N * list N)) :=
  {| initial x := In x all; may_pick := pick_listed moves |}.
