(* Each game's list of items and moves is the game of Families.v. *)
From Coq Require Import Bool NArith Lia List.
From Gamecert Require Import Removal Families RemovalStatement Text Listing.
Import ListNotations.
Local Open Scope N_scope.

Lemma is_in_spec numbers x : is_in numbers x = true <-> In x numbers.
Proof.
  unfold is_in. rewrite existsb_exists. setoid_rewrite N.eqb_eq.
  split; [now intros (y & ? & ->)|eauto].
Qed.

Lemma in_below n x : In x (below n) <-> x < n.
Proof.
  unfold below. rewrite in_map_iff. setoid_rewrite in_seq.
  split; [intros (i & ? & ?) | exists (N.to_nat x)]; lia.
Qed.

Definition lists_game (g : removal_game) (all : list N) (listing : list (list N * list N)) : Prop :=
  let agree (goes : items) others := forall x, In x all -> goes x <-> In x others in
  (forall x, initial g x <-> In x all) /\
  (forall picked others, In (picked, others) listing ->
     exists goes, may_pick g picked goes /\ agree goes others) /\
  (forall picked goes, may_pick g picked goes -> incl picked all ->
     exists others, In (picked, others) listing /\ agree goes others).

Lemma picks_one g all (goes : N -> items) (test : N -> N -> bool) :
  (forall x, initial g x <-> In x all) ->
  (forall picked others, may_pick g picked others <-> exists v, picked = [v] /\ others = goes v) ->
  (forall v x, In v all -> In x all -> goes v x <-> test v x = true) ->
  lists_game g all (pick_one all (fun v => filter (test v) all)).
Proof.
  intros start rule same. split; [easy|]. split.
  - intros picked others (v & [= <- <-] & V) % in_map_iff. exists (goes v).
    split; [apply rule; eauto|].
    intros x X. rewrite filter_In, same; tauto.
  - intros picked others (v & -> & ->) % rule [V _] % incl_cons_inv. exists (filter (test v) all).
    split; [apply in_map_iff; eauto|]. intros x X. rewrite filter_In, same; tauto.
Qed.

Lemma kayles_listed g all (test : N -> N -> bool) :
  (forall x, In x all <-> vertex g x) ->
  (forall v u, vertex g v -> vertex g u -> edge g u v \/ edge g v u <-> test v u = true) ->
  lists_game (node_kayles g) all (pick_one all (fun v => filter (test v) all)).
Proof.
  intros start same. apply picks_one with (goes := fun v u => edge g u v \/ edge g v u).
  - intro. symmetry. apply start.
  - split; [intros []; eauto | intros (v & -> & ->); constructor].
  - intros v x ? % start ? % start. auto.
Qed.

Lemma distance_sym a b : distance a b = distance b a.
Proof. unfold distance. lia. Qed.

Lemma board_listed rows cols (joined : N -> N -> Prop) test :
  (forall down across, test down across = true <-> joined down across) ->
  let all := below (rows * cols) in
  lists_game (node_kayles (board rows cols joined)) all
             (pick_one all (fun v => filter (on_board cols test v) all)).
Proof.
  intro same. apply kayles_listed; [apply in_below|]. intros v u _ _. unfold on_board.
  cbn [edge board].
  rewrite same, (distance_sym (u / cols)), (distance_sym (u mod cols)). tauto.
Qed.

Lemma petersen_edge_spec n u v : u < 2 * n -> petersen_edge n u v = true <-> edge (petersen n) u v.
Proof.
  intro. unfold petersen_edge. cbn [edge petersen].
  destruct (N.ltb_spec u n); rewrite ?orb_true_iff, !N.eqb_eq; split.
  - exists u. tauto.
  - intros (i & ? & [[-> ?]|[[-> ?]|[? _]]]); auto. lia.
  - exists (u - n). split; [lia|]. right. right. split; [lia|easy].
  - intros (i & ? & [[? _]|[[? _]|[? ?]]]); [lia..|]. now replace (u - n) with i by lia.
Qed.

Lemma in_neighbours edges v u : In u (neighbours edges v) <-> In (u, v) edges \/ In (v, u) edges.
Proof.
  unfold neighbours. rewrite in_app_iff, !in_map_iff. setoid_rewrite filter_In.
  setoid_rewrite N.eqb_eq.
  split; [intros [([a b] & <- & ? & <-)|([a b] & <- & ? & <-)]; auto|].
  intros [?|?]; [left; exists (u, v) | right; exists (v, u)]; auto.
Qed.

Lemma in_dominoes rows cols picked others : In (picked, others) (listing_of (Cram rows cols)) <->
  exists a b, picked = [a; b] /\ others = [] /\ a < b < rows * cols /\ edge (grid rows cols) a b.
Proof.
  cbn [listing_of items_of]. rewrite in_flat_map. setoid_rewrite in_below at 1.
  setoid_rewrite in_map_iff. setoid_rewrite filter_In.
  setoid_rewrite andb_true_iff. setoid_rewrite in_below. setoid_rewrite N.ltb_lt. split.
  - intros (a & _ & b & [= <- <-] & ? & ? & ? % N.eqb_eq). now exists a, b.
  - intros (a & b & -> & -> & ? & ? % N.eqb_eq). exists a. split; [lia|]. now exists b.
Qed.

Lemma in_sums k picked others : In (picked, others) (listing_of (SumsTo k)) <->
  others = [] /\ pick_sum k picked (fun _ => False) /\ incl picked (items_of (SumsTo k)).
Proof.
  unfold incl. cbn [listing_of items_of]. do 2 setoid_rewrite in_flat_map. setoid_rewrite filter_In.
  setoid_rewrite in_below. setoid_rewrite N.ltb_lt. unfold sum_with. split.
  - intros (a & ? & b & ? & member). destruct (N.leb_spec b a); [easy|].
    destruct (N.eqb_spec (a + b) k); [|destruct (N.ltb_spec (a + b + b) k); [|easy]];
      destruct member as [[= <- <-]|[]]; (split; [easy|]); (split; [constructor | cbn [In]]); lia.
  - intros (-> & rule & inside).
    destruct rule as [a b ? ?|a b c ? ?]; exists a; (split; [apply inside; cbn; auto|]);
      exists b; (split; [apply inside; cbn; auto|]);
      destruct (N.leb_spec b a), (N.eqb_spec (a + b) k), (N.ltb_spec (a + b + b) k); try lia; left;
        repeat f_equal; lia.
Qed.

Lemma in_numbers k x : In x (items_of (SumsTo k)) <-> 0 < x < k.
Proof. cbn [items_of]. rewrite filter_In, in_below, N.ltb_lt. tauto. Qed.

Theorem listing_is_game named : lists_game (game_of named) (items_of named) (listing_of named).
Proof.
  destruct named as [k|k|n|n|rows cols|n|rows cols|all edges|all moves].
  - split; [intro; symmetry; apply in_numbers|]. split.
    + intros picked others (-> & ? & _) % in_sums. now exists (fun _ => False).
    + intros picked goes rule inside. exists []. rewrite in_sums.
      destruct rule; repeat split; try easy; now constructor.
  - assert (range : forall x, In x (items_of (Divisors k)) <-> 2 <= x <= k).
    { intro. cbn [items_of]. rewrite filter_In, in_below, N.leb_le. lia. }
    apply picks_one with (goes := fun n d => (d | n)) (test := fun n d => n mod d =? 0).
    + intro. symmetry. apply range.
    + split; [intros []; eauto | intros (v & -> & ->); constructor].
    + intros n d _ ? % range. rewrite N.eqb_eq, N.mod_divide; [easy|lia].
  - apply kayles_listed with (test := fun v u => (v =? u + 1) || (u =? v + 1)); [apply in_below|].
    intros. now rewrite orb_true_iff, !N.eqb_eq.
  - apply kayles_listed with (test := fun v u => petersen_edge n u v || petersen_edge n v u);
      [apply in_below|].
    intros. now rewrite orb_true_iff, !petersen_edge_spec.
  - apply board_listed. intros. apply N.eqb_eq.
  - apply board_listed. intros. rewrite !orb_true_iff, !N.eqb_eq. tauto.
  - split; [intro; symmetry; apply in_below|]. split.
    + intros picked others (a & b & -> & -> & ? & ?) % in_dominoes. now exists (fun _ => False).
    + intros picked goes [a b] inside. exists []. split; [|easy]. apply in_dominoes. exists a, b.
      repeat split; try easy. apply in_below, inside. cbn. auto.
  - apply kayles_listed with (test := fun v => is_in (neighbours edges v)); [easy|].
    intros. now rewrite is_in_spec, in_neighbours.
  - split; [easy|]. split.
    + intros picked others listed. now exists (fun x => In x others).
    + intros picked goes [needs others] _. now exists others.
Qed.
