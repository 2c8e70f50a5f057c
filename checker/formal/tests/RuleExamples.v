(* The models accept the examples of the format pages and refuse forgeries, so the theorems about
   them are not empty. *)
From Coq Require Import Bool ZArith List.
From Gamecert Require Import Steps TableRule ValueRule ForceRule.
Import ListNotations.

Definition accepts {A} (outcome : option A) : bool := if outcome then true else false.

Definition same_pair : equality (nat * nat).
Proof. intros x y. repeat decide equality. Defined.

Definition wythoff '((x, y) : nat * nat) : list (list (nat * nat)) :=
  map (fun a => [(x - a, y)]) (seq 1 x) ++ map (fun a => [(x, y - a)]) (seq 1 y) ++
  map (fun a => [(x - a, y - a)]) (seq 1 (min x y)).

Definition wythoff_table :=
  table same_pair (fun _ => true) wythoff (fun greatest => greatest + 2) (list_prod [0; 1] [0; 1;
    2]).

Example tables :
  map (fun body => accepts (wythoff_table body)) [[0; 1; 2; 1; 2; 0]; [0; 1; 2; 1; 0; 0]; [0; 1; 2;
    1; 2]]
  = [true; false; false].
Proof. now vm_compute. Qed.

(* Kayles is 0.77. *)
Definition kayles (amount : nat) : nat := if amount <=? 2 then 7 else 0.

Example heaps_that_split :
  accepts (heap_table kayles 11 [0; 1; 2; 3; 1; 4; 3; 2; 1; 4; 2; 6]) = true.
Proof. now vm_compute. Qed.

Definition one_or_two (amount : nat) : nat := if amount <=? 2 then 3 else 0.

Example periods :
  map (fun period => accepts (period_rule one_or_two 2 0 period (map (fun n => n mod 3) (seq 0 20))))
      [0; 2; 3; 6]
  = [false; false; true; true].
Proof. now vm_compute. Qed.

Definition values options claims body :=
  accepts (value_rule Nat.eq_dec (part_by_part options) true (fun _ _ _ => None) 9 claims body).

Definition nim (n : nat) : list (list nat) := map (fun h => [h]) (seq 0 n).

Example a_sum : values nim [([1; 2], Some 3)] [1; 0; 0; 1] = true.
Proof. now vm_compute. Qed.

(* Heap 1 has a move to heap 0, whose value is remembered. *)
Example remembered_options :
  map (fun n => values nim [([0], Some 0); ([1], Some n)] [0]) [0; 1] = [false; true].
Proof. now vm_compute. Qed.

(* Part 0 has a move to itself and no other. *)
Example a_value_cannot_rest_on_itself :
  values (fun _ => [[0]]) [([0], Some 0)] (repeat 0 20) = false.
Proof. now vm_compute. Qed.

Definition take_one (n : nat) : list nat := match n with 0 => [] | S m => [m] end.

Example misere_play :
  map (fun misere => accepts (wins_section Nat.eq_dec take_one misere false 9 [(2, true)] [0]))
      [true; false]
  = [true; false].
Proof. now vm_compute. Qed.

Example a_cycle_is_no_win :
  map (fun endless =>
         accepts (wins_section Nat.eq_dec (fun n => [n]) false endless 9 [(0, true); (0, false)]
           [0]))
      [true; false]
  = [true; false].
Proof. now vm_compute. Qed.

(* At 0 the maximiser picks an end, 1 or 2, which is the result. *)
Definition bound (is_at_least : bool) (score : Z) : bool :=
  accepts (bound_section Nat.eq_dec (fun n => if n =? 0 then [1; 2] else []) (fun _ => true) Z.of_nat
             is_at_least score 9 [0] [1]).

Example scores : [bound true 2; bound true 3; bound false 2; bound false 1] = [true; false; true;
  false].
Proof. now vm_compute. Qed.
