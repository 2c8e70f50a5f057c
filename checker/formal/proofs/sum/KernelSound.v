(* If [prove] succeeds, the position has the value, and memory stays true. Nothing is assumed of
   the choices: they may be anything. *)
From Coq Require Import Bool Arith Lia List Uint63.
From Gamecert Require Import Statement Input Choices Sets Memory Rules Kernel.
From Gamecert Require Import InputFacts SetFacts Values Splitting Positions.
Import ListNotations.

Lemma among_in a M : among a M = true -> In a M.
Proof.
  induction M as [|b M IH]; cbn; [easy|]. intros [-> % same_set_eq|?] % orb_true_iff; auto.
Qed.

Section Target.
Variable k : nat.
Hypothesis fits : k <= 128.

Definition true_entry (key : set) (n : nat) : Prop :=
  exists M, lists k M (fun i => has key i = true) /\ value M = n.

Fixpoint true_memory (m : memory) : Prop :=
  match m with
  | Blank => True
  | Node w0 w1 w2 n m0 m1 m2 m3 =>
      true_entry (Build_set w0 w1 w2) n /\
      true_memory m0 /\ true_memory m1 /\ true_memory m2 /\ true_memory m3
  end.

Lemma recall_true key n m : true_memory m -> recall key m = Some n -> true_entry key n.
Proof.
  unfold recall. generalize (hash key).
  induction m as [|w0 w1 w2 v m0 ? m1 ? m2 ? m3 ?]; cbn [find_along true_memory]; intro path; [easy|].
  intros (entry & ? & ? & ? & ?). destruct (_ && _) eqn:same.
  - intros [= <-]. now rewrite (same_set_eq key (Build_set w0 w1 w2) same).
  - repeat destruct (path >> 61 =? _)%uint63; eauto.
Qed.

Lemma remember_true key n m : true_entry key n -> true_memory m -> true_memory (remember key n m).
Proof.
  intro entry. unfold remember. generalize (hash key).
  induction m; cbn [add_along true_memory]; intro path; [now destruct key|].
  intros (? & ? & ? & ? & ?). repeat destruct (path >> 61 =? _)%uint63; cbn [true_memory]; auto 6.
Qed.

Definition sound (prove : prover) : Prop := forall M n m c m' c',
  position k M -> true_memory m -> prove M n m c = Ok (m', c') -> true_memory m' /\ value M = n.

Section Part.
Variables (f : file) (prove : prover) (M : list set) (n : nat).
Hypotheses (prove_sound : sound prove) (is_position : position k M).

Let refuted (a : set) : Prop := value (after a M) <> n.

Lemma reach_lower_sound values : forall m c answered m' c',
  true_memory m -> reach_lower f prove M values m c = Ok (answered, m', c') ->
  true_memory m' /\ incl answered M /\ map (fun a => value (after a M)) answered = values.
Proof.
  induction values as [|h values IH]; cbn [reach_lower]; intros m c answered m' c' known success.
  - now injection success as <- <- _.
  - next success as [[index c1]|] chosen. next success as [a|] picked.
    next success as [[m2 c2]|] proved. next success as [[[rest m3] c3]|] others.
    injection success as <- <- _. apply pick_in in picked.
    apply prove_sound in proved as [known2 <-]; auto using position_after.
    apply IH in others as (? & ? & <-); auto using incl_cons.
Qed.

Lemma reply_refutes a b : In b (after a M) -> value (after b (after a M)) = n -> refuted a.
Proof.
  intros reply reached. unfold refuted. rewrite <- reached. apply not_eq_sym, value_changes; [|easy].
  apply (position_proper k fits). auto using position_after.
Qed.

Lemma pair_rule a b : In a M -> In b (after a M) -> value (after b (after a M)) = n -> refuted b.
Proof.
  intros legal [_ apart] % in_after reached. apply (reply_refutes b a).
  - apply in_after. now rewrite meets_sym.
  - now rewrite after_commutes.
Qed.

Lemma answer_sound open : forall answered m c m' c',
  incl open M -> Forall refuted answered -> true_memory m ->
  answer f prove M n open answered m c = Ok (m', c') -> true_memory m' /\ Forall refuted open.
Proof.
  induction open as [|a open IH]; cbn [answer]; intros answered m c m' c' legal done known success.
  - now injection success as <- _.
  - apply incl_cons_inv in legal as [member legal]. rewrite Forall_cons_iff.
    enough (refuted a /\ true_memory m' /\ Forall refuted open) by tauto.
    next success as [|] already.
    { split; [|eauto]. rewrite Forall_forall in done. now apply done, among_in. }
    next success as [[index c1]|] chosen. next success as [b|] picked.
    + next success as [[m2 c2]|] proved. apply pick_in in picked.
      apply prove_sound in proved as [known2 reached]; auto using position_after.
      split; [now apply (reply_refutes a b)|].
      apply IH in success; eauto using pair_rule.
    + next success as [h|] lower. next success as [[m2 c2]|] proved. apply pick_in, in_seq in lower.
      apply prove_sound in proved as [known2 reached]; auto using position_after.
      split; [unfold refuted; lia | eauto].
Qed.

Lemma prove_part_sound m c m' c' :
  true_memory m -> prove_part f prove M n m c = Ok (m', c') -> true_memory m' /\ value M = n.
Proof.
  unfold prove_part. intros known success.
  next success as [c1|] counted. next success as [[[answered m2] c2]|] lower.
  apply reach_lower_sound in lower as (known2 & legal & values); [|easy].
  apply answer_sound in success as [known3 all]; try easy.
  - split; [easy|]. apply value_is; [now apply (position_proper k) | | now apply Forall_forall].
    intros h below. assert (reached : In h (seq 0 n)) by (apply in_seq; lia).
    rewrite <- values in reached. apply in_map_iff in reached as (a & ? & ?). eauto.
  - apply Forall_forall. intros a reached % (in_map (fun a => value (after a M))).
    rewrite values, in_seq in reached. unfold refuted. lia.
Qed.
End Part.

Lemma prove_unfold f depth M n m c : prove f depth M n m c =
  match split M n with
  | ([], missing) => require (missing =? 0)%nat else wrong_value; Ok (m, c)
  | (part, missing) =>
      match recall (union_all part) m, depth with
      | Some v, _ => require (v =? missing)%nat else wrong_value; Ok (m, c)
      | None, O => too_deep
      | None, S depth =>
          do (m, c) <- prove_part f (prove f depth) part missing m c;
          Ok (remember (union_all part) missing m, c)
      end
  end.
Proof. now destruct depth. Qed.

Lemma prove_sound f depth : sound (prove f depth).
Proof.
  induction depth as [depth IH] using lt_wf_ind. intros M n m c m' c' is_position known success.
  rewrite prove_unfold in success. next success as [part missing] parts.
  rewrite (split_value _ _ _ _ (position_proper k fits _ is_position) parts).
  pose proof (lists_part k fits _ _ _ _ is_position parts) as listed.
  destruct part as [|a rest]; [|set (part := a :: rest) in *; next success as [v|] recalled].
  - next success as [|] zero. injection success as <- _. now apply Nat.eqb_eq in zero as ->.
  - next success as [|] same. injection success as <- _. apply Nat.eqb_eq in same as <-.
    apply recall_true in recalled as (N & also_listed & <-); [|easy].
    now rewrite (lists_unique _ _ _ _ listed also_listed).
  - destruct depth as [|depth]; [easy|]. next success as [[m2 c2]|] proved.
    apply prove_part_sound in proved as [known2 reached]; [|auto|eexists; exact listed|easy].
    split; [|easy]. replace m' with (remember (union_all part) missing m2) by congruence.
    apply remember_true; [now exists part | easy].
Qed.

End Target.
