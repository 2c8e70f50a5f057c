(* A table holds Grundy values, and the periodicity theorem of Guy and Smith. *)
From Coq Require Import Bool Arith NArith Lia List Permutation Wellfounded.
From Gamecert Require Import Impartial Parts Heaps SectionStatement Input Store Multisets Judge.
From Gamecert Require Import HeapRules.
From Gamecert Require Import InputFacts Grundy Sums PartFacts Confirmed Outcomes MultisetSound.
Import ListNotations.
Local Open Scope N_scope.

Lemma in_down_from n x : In x (down_from n) <-> x < n.
Proof.
  unfold down_from. induction n as [|n IH] using N.peano_ind; [cbn; lia|].
  rewrite N.peano_rect_succ. cbn [In]. rewrite IH. lia.
Qed.

Lemma N_keys_exact : exact N_keys.
Proof. intros a b. apply N.eqb_eq. Qed.

Section Game.
Variable game : digits.
Notation leaves := (heap_leaves game).
Notation move := (in_one_part leaves).

Lemma leaves_cast m n left : leaves m left -> m = n -> leaves n left.
Proof. congruence. Qed.

(* Of two heaps, the lesser is listed first. *)
Definition in_order (left : list N) : Prop := match left with [x; y] => x <= y | _ => True end.

Lemma heap_options_spec n left : In left (heap_options game n) <-> leaves n left /\ in_order left.
Proof.
  unfold heap_options. rewrite in_gather. split.
  - intros ([a digit] & ? & member). unfold rests in member. destruct (N.ltb_spec n a); [easy|].
    rewrite map_all_map in member.
    apply in_app_iff in member as [member|(x & <- & member) % in_map_iff].
    + destruct (N.ltb_spec 0 a), N.testbit eqn:bit in member; try easy. destruct member as [<-|[]].
      destruct (N.eqb_spec (n - a) 0); (split; [|easy]);
        [apply (leaves_cast a) | apply (leaves_cast (a + (n - a)))]; try constructor; try lia;
        exists digit; (split; [easy|]); rewrite <- bit; f_equal; lia.
    + destruct N.testbit eqn:bit in member; [|easy]. apply in_down_from in member.
      generalize (N.mul_div_le (n - a) 2), member. generalize ((n - a) / 2).
      intros half ? ?.
      split; [|cbn; lia]. eapply leaves_cast; [apply (two_heaps _ a); [..|now exists digit]|]; lia.
  - intros [[a ? (digit & ? & bit)|a x ? ? (digit & ? & bit)|a x y ? ? (digit & ? & bit)] ordered];
      exists (a, digit); (split; [easy|]); unfold rests;
        rewrite (proj2 (N.ltb_ge _ a)), in_app_iff by lia.
    + left. rewrite N.sub_diag, (proj2 (N.ltb_lt 0 a)) by easy. change (N.min 0 1) with 0.
      rewrite bit. now left.
    + left. replace (a + x - a) with x by lia.
      rewrite N.min_r, bit, (proj2 (N.ltb_lt 0 a)), (proj2 (N.eqb_neq x 0)) by lia. now left.
    + right. rewrite bit, map_all_map. apply in_map_iff. exists (x - 1).
      split; [repeat f_equal; lia|].
      apply in_down_from. cbn in ordered. enough (x <= (a + x + y - a) / 2) by lia.
      apply N.div_le_lower_bound; lia.
Qed.

Lemma heaps_listed n : lists leaves n (heap_options game n).
Proof.
  split; [now intros left ? % heap_options_spec|]. intros left taken.
  assert (exists q, leaves n q /\ in_order q /\ Permutation q left) as (q & ? & ? & ?);
    [|exists q; now rewrite heap_options_spec].
  destruct taken as [a ? ?|a x ? ? ?|a x y ? ? ?]; [exists [] | exists [x]|];
    [now repeat constructor..|].
  destruct (N.le_ge_cases x y); [exists [x; y]; split; [now constructor | easy] | exists [y; x]].
  split; [eapply leaves_cast; [now apply (two_heaps _ a) | lia] | auto using perm_swap].
Qed.

Lemma heaps_end p : all_play_ends move p.
Proof.
  (* A heap of n allows fewer than 2n moves. *)
  apply (well_founded_lt_compat _ (fun p => list_sum (map (fun n => N.to_nat (2 * n - 1)) p))).
  clear p.
  intros q p (x & rest & left & P & taken & Q).
  rewrite (Permutation_list_sum (Permutation_map _ P)), (Permutation_list_sum (Permutation_map _ Q)).
  destruct taken; cbn [app map list_sum fold_right]; lia.
Qed.

Let G (p : list N) : nat := proj1_sig (finite_value _ _ heaps_listed p (heaps_end p)).

Lemma G_is p n : has_value move p n <-> G p = n.
Proof.
  pose proof (proj2_sig _ : has_value move p (G p)) as valued.
  split; [now apply value_unique | now intros <-].
Qed.

Lemma G_cons x rest : G (x :: rest) = G [x] ⊕ G rest.
Proof. apply G_is, (value_of_both _ [x]); now apply G_is. Qed.

Lemma G_shuffled p q : Permutation p q -> G p = G q.
Proof. intro P. symmetry. now apply G_is, (value_shuffled _ _ _ _ P), G_is. Qed.

Opaque G.

Lemma heap_claims_hold f said new c c' :
  read_starts (fun heaps => Ok (sorted (heap_rules game) heaps)) said = Ok new ->
  judge_parts (heap_rules game) f [] new c = Ok c' -> section_holds (OnHeaps game said).
Proof.
  assert (listed : forall n options, options_of (heap_rules game) n = Ok options ->
                     lists leaves (id n) (map (map id) options)).
  { intros n options success. cbn in success. next success as [|] small. injection success as <-.
    rewrite (map_ext _ id), map_id by apply map_id. unfold lists.
    setoid_rewrite sort_into_spec. rewrite app_nil_r. apply heaps_listed. }
  intros read judged % (judge_parts_sound (heap_rules game) id leaves N_keys_exact listed); [|easy].
  apply (shown_claims_hold _ _ _ listed _ _ _ _ ) with (3 := read); [| |easy].
  - intros s p [= <-]. unfold denotes, sorted. now rewrite map_id, sort_into_spec, app_nil_r.
  - intros s n right. exact (confirmed_value _ _ _ _ heaps_listed right (heaps_end s)).
Qed.

(* Tables *)

Let true_table : table -> Prop := all_entries (fun n v => G [n] = N.to_nat v).

Lemma value_in_true known heaps v :
  true_table known -> value_in known heaps = Ok v -> G heaps = N.to_nat v.
Proof.
  intro right. unfold value_in. rewrite <- (Nat.lxor_0_r (G heaps)). change 0%nat with (N.to_nat 0).
  generalize 0.
  induction heaps as [|x rest IH]; cbn [for_each]; intros so_far success.
  - injection success as <-. now rewrite (proj1 (G_is _ _) (value_of_none _)), Nat.lxor_0_l.
  - destruct look_up eqn:found; [|easy]. apply (look_up_true _ _ _ _ _ N_keys_exact right) in found.
    apply IH in success as <-.
    now rewrite G_cons, xor_to_nat, found, (Nat.lxor_comm _ (G rest)), Nat.lxor_assoc.
Qed.

Lemma check_least_true known n v u :
  true_table known -> check_least game known n v = Ok u -> G [n] = N.to_nat v.
Proof.
  unfold check_least. intros right success. next success as [seen|] noted. next success as [|] lower.
  destruct (heaps_listed n) as [sound complete].
  apply for_each_sound with (shown := fun q => G q <> N.to_nat v)
    (kept := all_entries (fun h _ => exists q, leaves n q /\ G q = N.to_nat h)) in noted
      as [found others]; [| |easy].
  - rewrite forallb_forall in lower. rewrite Forall_forall in others.
    apply G_is, value_of_part; setoid_rewrite G_is.
    + intros h ?. specialize (lower (N.of_nat h)). rewrite in_down_from in lower.
      destruct look_up eqn:entry in lower; [|discriminate lower; lia].
      apply (look_up_true _ _ _ _ _ N_keys_exact found) in entry. now rewrite Nat2N.id in entry.
    + intros left (q & ? % others & <- % G_shuffled) % complete. eauto.
  - intros q s s' ? % sound before step. next step as [h|] valued.
    apply value_in_true in valued; [|easy].
    destruct (N.eqb_spec h v); [easy|]. split; [|lia].
    destruct look_up; injection step as <-; eauto using put_true.
Qed.

Lemma fill_table_true f last c values known c' : fill_table game f last c = Ok (values, known, c') ->
  table_holds game values /\ true_table known.
Proof.
  unfold fill_table. intro success. next success as [|] small. revert success.
  apply (loop_sound _
    (fun '(n, values, known, _, _) =>
      n = N.of_nat (length values) /\ table_holds game (rev values) /\ true_table known)
    (fun '(values, known, _) => table_holds game values /\ true_table known)); [|repeat split;
      now destruct n].
  clear. intros [[[[n values] known] greatest] c] t (counted & before & right) success.
  unfold fill in success.
  next success as [|] over; [injection success as <-; now rewrite rev'_rev|].
  next success as [c1|] spent. next success as [[v c2]|] chosen. next success as [u|] least.
  injection success as <-.
  apply check_least_true in least; [|easy]. split; [cbn [length]; lia|].
  split; [|now apply put_true].
  intros i w. cbn [rev].
  destruct (lt_dec i (length (rev values))); [rewrite nth_error_app1 by easy; apply before|].
  rewrite nth_error_app2, rev_length in * by lia.
  destruct (i - length values)%nat as [|[|]] eqn:?; try easy.
  intros [= <-]. apply G_is. rewrite <- least. do 2 f_equal. lia.
Qed.

Lemma judge_table_sound f last c s c' : judge_table game f last c = Ok (s, c') -> section_holds s.
Proof.
  unfold judge_table. intro success. next success as [[[values known] c1]|] filled.
  injection success as <- _. now apply fill_table_true in filled.
Qed.

Lemma judge_sum_sound f heaps n c s c' : judge_sum game f heaps n c = Ok (s, c') -> section_holds s.
Proof.
  unfold judge_sum. intro success. next success as [[[values known] c1]|] filled.
  next success as [v|] valued.
  destruct (N.eqb_spec v n) as [->|]; [|easy]. injection success as <- _.
  intros p value [[= <- <-]|[]].
  apply value_in_true, G_is in valued;
    [now apply grundy_holds | now apply fill_table_true in filled].
Qed.

(* Periods *)

Definition options_within (m n : N) : Prop :=
  forall left, leaves m left -> exists left', leaves n left' /\ G left' = G left.

Lemma not_above m n : options_within m n -> ~ (G [n] < G [m])%nat.
Proof.
  intro within. destruct (proj2 (G_is [m] _) eq_refl) as [lower _].
  intros (q & (left & (left' & taken & same) % within & shuffled % G_shuffled) % move_alone & valued
    % G_is) % lower.
  apply (option_differs move [n] left' (G [n]) (G [n]));
    [now apply G_is | | apply G_is; congruence | easy].
  apply move_alone. eauto.
Qed.

Lemma amounts_bounded a bit : allows game a bit -> a <= largest_amount game.
Proof.
  intros (digit & member & _). unfold largest_amount. revert member. clear.
  induction game as [|entry rest IH] using rev_ind; [easy|]. rewrite fold_left_app. cbn [fold_left].
  intros [? % IH|[->|[]]] % in_app_iff; cbn [fst]; lia.
Qed.

Lemma guy_smith from period : 0 < period ->
  (forall n, from <= n < 2 * N.max from 1 + period + largest_amount game ->
    G [n] = G [n + period]) ->
  forall n, from <= n -> G [n] = G [n + period].
Proof.
  intros positive window. induction n as [n IH] using (well_founded_ind N.lt_wf_0). intro late.
  destruct (N.lt_ge_cases n (2 * N.max from 1 + period + largest_amount game)); [auto|].
  clear window.
  assert (back : forall x, from + period <= x < n + period -> G [x - period] = G [x]).
  { intros x ?. rewrite IH by lia. do 2 f_equal. lia. }
  enough (options_within n (n + period) /\ options_within (n + period) n)
    as [? % not_above ? % not_above] by lia.
  split; intros left taken; inversion taken as [a ? bit|a x ? ? bit|a x y ? ? bit];
    pose proof (amounts_bounded _ _ bit); try lia.
  - exists [x + period]. split; [eapply leaves_cast; [apply one_heap, bit|] | rewrite <- IH]; lia.
  - destruct (N.le_ge_cases y x); [exists [x + period; y] | exists [x; y + period]];
      (split; [eapply leaves_cast; [apply two_heaps, bit|];
        lia | now rewrite !(G_cons _ [_]), <- IH by lia]).
  - exists [x - period]. split; [eapply leaves_cast; [apply one_heap, bit|] | apply back]; lia.
  - destruct (N.le_ge_cases y x); [exists [x - period; y] | exists [x; y - period]];
      (split; [eapply leaves_cast; [apply two_heaps, bit|];
        lia | now rewrite !(G_cons _ [_]), back by lia]).
Qed.

Lemma judge_period_sound f from period c s c' :
  judge_period game f from period c = Ok (s, c') -> section_holds s.
Proof.
  unfold judge_period. intro success. destruct (N.ltb_spec 0 period); [|easy].
  next success as [[[values known] c1]|] filled. next success as [u|] window.
  injection success as <- _.
  apply fill_table_true in filled as [? right]. split; [easy|]. intros n late. exists (G [n]).
  unfold heap_move. rewrite !G_is. split; [easy|]. symmetry. revert n late. apply guy_smith; [easy|].
  apply for_each_sound with (kept := fun _ => True) (shown :=
    fun i => G [from + i] = G [from + i + period])
    in window as [_ window]; [| |easy].
  - intros n ?. rewrite Forall_forall in window. replace n with (from + (n - from)) by lia.
    apply window, in_down_from. lia.
  - intros i ? ? _ _ same. next same as [a|] A. next same as [b|] B.
    destruct (N.eqb_spec a b); [|easy].
    apply value_in_true in A, B; try easy. split; [easy|congruence].
Qed.
End Game.
