(* The evaluator gives what Board.v says, and so the sections about a board are true. *)
From Coq Require Import Bool ZArith Lia List Permutation Uint63.
From Gamecert Require Import Parts Goals Board SectionStatement Input Store Force Multisets Judge.
From Gamecert Require Import Numbers Evaluator BoardSections InputFacts PartFacts Confirmed.
From Gamecert Require Import ForceSound MultisetSound BitFacts NumberFacts.
Import ListNotations.
Local Open Scope Z_scope.

Notation integers := (map integer_of).

Lemma item_at_spec items : forall i, ⟦item_at items i⟧ = entry (integers items) (φ i) 0.
Proof.
  unfold entry. induction items as [|a items IH]; intro i; cbn [item_at map].
  { rewrite plain_is. now destruct Z.to_nat. }
  pose proof (word_bounds i). assert (φ 0 = 0 /\ φ 1 = 1) as [? ?] by easy.
  destruct (eqbP i 0) as [->|]; [easy|]. rewrite IH, sub_exact by lia.
  now replace (Z.to_nat (φ i)) with (S (Z.to_nat (φ i - φ 1))) by lia.
Qed.

Lemma fetch_spec p t a a' : prepare_operand (Z.of_nat (length t)) a = Ok a' ->
  ⟦fetch p t a'⟧ = operand_value (integers p) (rev (integers t)) a.
Proof.
  destruct a as [z|i|i]; cbn [prepare_operand operand_value]; intro success;
    next success as [w|] fits.
  - injection success as <-. now apply fit_spec.
  - injection success as <-. apply word_of_spec in fits as <-. apply item_at_spec.
  - next success as [back|] earlier. injection success as <-. apply word_of_spec in fits, earlier.
    pose proof (word_bounds w). pose proof (word_bounds back). cbn [fetch]. rewrite item_at_spec.
    unfold entry.
    rewrite rev_nth; rewrite map_length; [f_equal|]; lia.
Qed.

Definition holds_table (entries : list Z) : store int i64 -> Prop :=
  all_entries (fun i a => ⟦a⟧ = entry entries (φ i) 0).

Lemma prepare_table_spec rest :
  forall passed s s', prepare_table rest (Z.of_nat (length passed)) s = Ok s' ->
  holds_table (passed ++ rest) s -> holds_table (passed ++ rest) s'.
Proof.
  induction rest as [|z rest IH]; cbn [prepare_table]; intros passed s s' success before;
    [congruence|].
  next success as [a|] fits. next success as [i|] placed. specialize (IH (passed ++ [z])).
  rewrite <- app_assoc, last_length, Nat2Z.inj_succ in IH. apply (IH _ _ success), put_true; [|easy].
  unfold entry. rewrite (word_of_spec _ _ placed), Nat2Z.id. cbn [app]. rewrite nth_middle.
  now apply fit_spec.
Qed.

Section Rules.
Variables (b : board) (stores : list (store int i64)).
Hypothesis tables_held : forall k, holds_table (entry (tables b) k []) (entry stores k Vacant).

Lemma run_code_spec p r : forall t c given, prepare_rule stores (Z.of_nat (length t)) r = Ok c ->
  run_code p t c = Ok given ->
    run_rule b (integers p) r (rev (integers t)) = option_map (map integers) given.
Proof.
  induction r as [s r IH|a r IH|a r IH|parts]; cbn [prepare_rule run_rule];
    intros t c given prepared ran.
  - next prepared as [rest|] later. rewrite <- Nat2Z.inj_succ in later.
    enough (exists v, run_code p (v :: t) rest = Ok given /\
      ⟦v⟧ = step_value b (operand_value (integers p) (rev (integers t))) s)
      as (v & onward & <-) by exact (IH (v :: t) _ _ later onward).
    destruct s as [op x y|x|w x y|k x]; cbn [step_value];
      repeat (let fetched := fresh in
              next prepared as [?|] fetched; rewrite <- (fetch_spec _ _ _ _ fetched));
      injection prepared as <-; cbn [run_code] in ran.
    + next ran as [v|] computed. eauto using compute_spec.
    + next ran as [v|] computed. eauto using count_ones_spec.
    + eexists. split; [exact ran|]. rewrite <- is_nought_spec. now destruct is_nought.
    + destruct fetch as [i|]; [|easy]. next ran as [v|] found. exists v. split; [easy|].
      rewrite plain_is.
      revert found. apply (look_up_true _ (fun i a => ⟦a⟧ = entry _ (φ i) 0));
        [exact eqb_correct | apply tables_held].
  - next prepared as [a'|] fetched. next prepared as [rest|] later. injection prepared as <-.
    cbn [run_code] in ran.
    rewrite <- (fetch_spec _ _ _ _ fetched), <- is_nought_spec.
    destruct is_nought; [now injection ran as <- | eauto].
  - next prepared as [a'|] fetched. next prepared as [rest|] later. injection prepared as <-.
    cbn [run_code] in ran.
    rewrite <- (fetch_spec _ _ _ _ fetched), <- is_nought_spec.
    destruct is_nought; [eauto | now injection ran as <-].
  - next prepared as [arguments|] each. injection prepared as <-. injection ran as <-.
    cbn [option_map]. f_equal.
    apply try_all_spec in each.
    induction each as [|part ? ? ? own % try_all_spec]; cbn [map]; f_equal; [|easy].
    clear -own. induction own; cbn [map]; f_equal; [symmetry; now apply fetch_spec | easy].
Qed.

Definition runs_as (rules : list rule) (code : list code) : Prop := forall p given,
  run_first p code = Ok given -> run_rules b (integers p) rules = option_map (map integers) given.

Lemma run_first_spec rules code :
  try_all (prepare_rule stores 0) rules = Ok code -> runs_as rules code.
Proof.
  intros paired % try_all_spec p.
  induction paired as [|r c ? ? prepared _ IH]; cbn [run_first run_rules];
    intros given ran; [now injection ran as <-|].
  next ran as [own|] first. apply (run_code_spec p r [] _ _ prepared) in first.
  cbn [rev map] in first. rewrite first.
  destruct own; [now injection ran as <- | now apply IH].
Qed.
End Rules.

Definition runs_board (b : board) (code : program) : Prop :=
  Forall2 (runs_as b) (board_moves b) (move_code code) /\
  runs_as b (maximises_rules b) (maximises_code code) /\
    runs_as b (result_rules b) (result_code code).

Lemma prepare_board_spec b code : prepare_board b = Ok code -> runs_board b code.
Proof.
  unfold prepare_board. intro success. next success as [stores|] stored.
  next success as [moves|] each.
  next success as [chooser|] C. next success as [ending|] E. injection success as <-.
  assert (held : forall k, holds_table (entry (tables b) k []) (entry stores k Vacant)).
  { intro k. unfold entry. generalize (Z.to_nat k). apply try_all_spec in stored. clear -stored.
    induction stored as [|entries s ? ? first]; intros [|n]; cbn [nth]; try easy.
    now apply (prepare_table_spec _ [] _ _ first). }
  split; [|split]; cbn; eauto using run_first_spec.
  apply try_all_spec in each. induction each; eauto using run_first_spec.
Qed.

Definition options_on (b : board) (p : fields) : list (list fields) :=
  flat_map (fun rules => match run_rules b p rules with Some parts => [parts] | None => [] end)
           (board_moves b).

Lemma board_listed b p : lists (board_leaves b) p (options_on b p).
Proof.
  unfold lists, options_on. setoid_rewrite in_flat_map. split.
  - intros left (rules & ? & member). exists rules. destruct run_rules; [|easy].
    now destruct member as [<-|].
  - intros left (rules & ? & ran). exists left. split; [|easy]. exists rules. rewrite ran.
    auto using in_eq.
Qed.

Section Board.
Variables (b : board) (code : program).
Hypothesis runs : runs_board b code.
Notation g := (board_rules code).
Notation denotes := (denotes integers).

Let exact_parts : exact (one_part_keys g) := lists_exact _ i64_exact.

Lemma options_listed p options : options_of g p = Ok options ->
  lists (board_leaves b) (integers p) (map (map integers) options).
Proof.
  intro ran. replace (map _ options) with (options_on b (integers p)); [apply board_listed|].
  revert options ran. unfold options_on. cbn [options_of board_rules]. destruct runs as [paired _].
  induction paired as [|rules c ? ? same _ IH]; cbn [run_moves flat_map]; intros options ran;
    [now injection ran as <-|].
  next ran as [given|] first. rewrite (same _ _ first). destruct given; [|now apply IH].
  next ran as [later|] more. injection ran as <-. now rewrite (IH later).
Qed.

Lemma enter_board_spec start p : enter_board code start = Ok p -> denotes p start.
Proof.
  unfold enter_board. intro success. next success as [parts|] fitted. injection success as <-.
  unfold MultisetSound.denotes, sorted. rewrite sort_into_spec, app_nil_r.
  now rewrite (try_all_undone _ integers _ _ (fun x y => try_all_undone _ _ x y fit_spec) fitted).
Qed.

Lemma run_number_spec rules c p a n : runs_as b rules c -> denotes p a -> run_number c p = Ok n ->
  number_by b rules a = ⟦n⟧.
Proof.
  intros same alike ran. destruct p as [|x [|]]; try easy.
  apply Permutation_length_1_inv in alike as ->.
  cbn [run_number] in ran. next ran as [[[|[|v [|]] [|]]|]|] first. injection ran as <-.
  unfold number_by. cbn [map]. now rewrite (same _ _ first).
Qed.

Definition bounded (is_at_least : bool) (score : Z) (p : list (list i64)) : Prop :=
  forall a, denotes p a ->
  (if is_at_least then at_least else at_most) (board_move b) (maximises_on b) (result_on b) score a.

Lemma force_bound_sound is_at_least score f done starts c c' :
  force_bound code is_at_least score f done starts c = Ok c' ->
  Forall (bounded is_at_least score) done -> Forall (bounded is_at_least score) starts.
Proof.
  destruct runs as (_ & chooser & ending).
  destruct is_at_least;
    apply (force_sound _ _ _ _ _ _ _ _ (parts_mirrored g _ _ exact_parts options_listed)) with
    (endless := false);
    intros p a alike success; next success as [n|] ran; unfold maximises_on, result_on;
    erewrite run_number_spec by eassumption; injection success; rewrite <- ?is_nought_spec;
      now destruct (is_nought n).
Qed.
End Board.

Definition true_board (o : open_board) : Prop :=
  let b := its_board o in
  runs_board b (its_program o) /\
  Forall (claims_shown (board_rules (its_program o)) integers (board_leaves b)) (claims_proved o) /\
  Forall (fun '(is_at_least, score, starts) => Forall (bounded b is_at_least score) starts)
    (bounds_proved o).

Lemma open_up_true read o : open_up read = Ok o -> true_board o.
Proof.
  destruct read as [[b size] scoring]. unfold open_up. intro success.
  next success as [code|] prepared.
  injection success as <-. split; [now apply prepare_board_spec | split; constructor].
Qed.

Lemma judge_board_sound f o asked c s o' c' :
  judge_board f o asked c = Ok (s, o', c') -> true_board o ->
  section_holds s /\ true_board o'.
Proof.
  destruct o as [b code size scoring proved bounds]. unfold judge_board, true_board at 1.
  cbn [its_board its_program claims_proved bounds_proved].
  intros success (runs & before & bounds_before).
  destruct asked as [spelled|is_at_least score spelled| | |]; try easy.
  - next success as [said|] read. next success as [new|] entered. next success as [c1|] judged.
    injection success as <- <- _.
    apply (judge_parts_sound (board_rules code) _ _ (lists_exact _ i64_exact)
      (options_listed _ _ runs)) in judged; [|easy].
    split; [|split; [easy | split; [now constructor | easy]]].
    apply (shown_claims_hold _ _ _ (options_listed _ _ runs) _ _ _ _ (enter_board_spec code)) with
      (2 := entered); [|easy].
    intros p n right. split;
      [now apply confirmed_generalized | exact (confirmed_value _ _ _ _ (board_listed b) right)].
  - next success as [|] scored. next success as [starts|] read. next success as [new|] entered.
    next success as [c1|] judged. injection success as <- <- _.
    apply (force_bound_sound _ _ runs) in judged.
    + split; [|split; [easy | split; [easy | now constructor]]]. rewrite Forall_forall in judged.
      intros start (p & ? & ? % enter_board_spec) %
        (paired_with _ _ _ _ (try_all_spec _ _ _ entered)). now apply (judged p).
    + rewrite Forall_forall in *.
      intros p ([[l s] own] & right % bounds_before & member) % in_gather. cbn in member.
      destruct (_ && _) eqn:same; [|easy].
      apply andb_true_iff in same as [-> % eqb_prop -> % Z.eqb_eq].
      revert p member. now apply Forall_forall.
Qed.
