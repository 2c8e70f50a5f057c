(* Every value that the value rule accepts is confirmed. *)
From Coq Require Import Bool Arith Lia List Permutation.
From Gamecert Require Import Impartial Parts Steps ValueRule InputFacts Sums StepFacts PartFacts.
From Gamecert Require Import Confirmed.
Import ListNotations.

Section Values.
Context {part : Type} (leaves : part -> list part -> Prop) (moves : list part -> list (list part)).
Variables (same : equality part) (skips : bool) (partner : part -> nat -> nat -> option nat).
Hypothesis listed : lists_options leaves moves.
Notation move := (in_one_part leaves).
Notation progress := (@progress part).
Notation confirmed := (confirmed move).
Notation differs := (differs move confirmed).

Definition true_progress (s : progress) : Prop := all_true (fun x => confirmed [x]) (fst s).

Definition shows_truly (prove : list part -> nat -> progress -> option progress) : Prop :=
  forall p n s s', true_progress s -> prove p n s = Some s' -> true_progress s' /\ confirmed p n.

Lemma chosen_move p a q : nth_error (moves p) a = Some q -> move p q.
Proof. now intros ? % nth_error_In % listed. Qed.

Section Part.
Variables (prove : list part -> nat -> progress -> option progress) (p : part) (n : nat).
Hypothesis sound : shows_truly prove.

Let refuted (a : nat) : Prop := forall q, nth_error (moves [p]) a = Some q -> differs q n.
Let kept (s : list nat * progress) : Prop := Forall refuted (fst s) /\ true_progress (snd s).

Lemma refuted_by a q h : nth_error (moves [p]) a = Some q -> confirmed q h -> h <> n -> refuted a.
Proof. intros chosen ? ? r. rewrite chosen. intros [= <-]. left. eauto. Qed.

Lemma show_lower_sound h s s' : In h (seq 0 n) -> kept s -> show_lower moves prove p h s = Some s' ->
  kept s' /\ exists q, move [p] q /\ confirmed q h.
Proof.
  destruct s as [answered [memory body]]. unfold show_lower. intros ? % in_seq [done known] success.
  next success as [[a rest]|] chosen. next success as [q|] option. next success as [s|] proved.
  injection success as <-. apply sound in proved as [? ?]; [|easy].
  split; [|eauto using chosen_move]. split; [|easy]. constructor; [|easy].
  apply (refuted_by a q h); (easy || lia).
Qed.

Lemma paired_sound a b r : confirmed r n -> Forall refuted (paired same moves partner p a b r).
Proof.
  intro. unfold paired. destruct (partner p a b) as [c|]; [|easy].
  destruct (nth_error _ c) as [q|] eqn:option; [|easy]. destruct in_dec as [? % listed|]; [|easy].
  constructor; [|easy]. intro. rewrite option. intros [= <-]. right. eauto.
Qed.

Lemma show_other_sound a s s' : kept s ->
  show_other same moves skips partner prove p n a s = Some s' ->
  kept s' /\ refuted a.
Proof.
  destruct s as [answered [memory body]]. unfold show_other. intros [done known] success.
  destruct in_dec as [member|_];
    [injection success as <-; split; [easy | revert a member; now apply Forall_forall]|].
  next success as [q|] option. next success as [v|] remembered.
  - next success as [|] other. injection success as <-. split; [easy|]. destruct skips; [|easy].
    apply negb_true_iff, Nat.eqb_neq in other. apply (refuted_by a q v); try easy.
    revert remembered. apply xor_of_true; auto using confirmed_none, confirmed_both.
  - next success as [[i rest]|] chosen. next success as [r|] reply;
      next success as [s|] proved; injection success as <-; apply sound in proved as [? ?]; try easy.
    + split; [split; [apply Forall_app; auto using paired_sound | easy]|].
      intro. rewrite option. intros [= <-]. right. eauto using chosen_move.
    + split; [easy|]. apply choice_below in chosen. apply nth_error_None in reply.
      eapply refuted_by; eauto. lia.
Qed.

Lemma show_part_sound s s' : true_progress s ->
  show_part same moves skips partner prove p n s = Some s' ->
  true_progress s' /\ confirmed [p] n.
Proof.
  unfold show_part. intros known success.
  next success as [s1|] lower. next success as [[answered [memory body]]|] others.
  injection success as <-.
  apply (for_each_sound _ _ _ _ show_lower_sound) in lower as [? lower];
    [|now split; [constructor|]].
  apply (for_each_sound _ _ _ _ (fun a s s' _ => show_other_sound a s s')) in
    others as [[_ ?] others]; [|easy].
  enough (confirmed [p] n) by (split; [now apply update_true | easy]).
  apply (follows _ _ _ confirmed); [intros h ?; apply lower, in_seq; lia | | easy].
  intros q (q' & [a option] % In_nth_error & shuffled) % listed.
  apply (differs_shuffled _ _ _ _ shuffled), (others a); [|easy].
  apply in_seq. split; [lia|]. apply nth_error_Some. congruence.
Qed.
End Part.

Lemma show_sound depth : shows_truly (show same moves skips partner depth).
Proof.
  induction depth as [|depth sound]; [easy|]. cbn [show]. intro parts.
  assert (add : forall p rest n v, confirmed [p] v -> confirmed rest (n ⊕ v) -> confirmed (p ::
    rest) n).
  { intros p rest n v ? ?. rewrite <- (xor_twice n v), Nat.lxor_comm.
    now apply (confirmed_both _ [p]). }
  induction parts as [|p rest IH]; cbn [show_parts]; intros n s s' known success.
  - next success as [|] zero. injection success as <-. apply Nat.eqb_eq in zero as ->.
    auto using confirmed_none.
  - next success as [v|] recalled; [apply known in recalled; apply IH in success as [? ?]; eauto|].
    next success as [[v body]|] chosen. next success as [s1|] proved.
    apply show_part_sound in proved as [? ?]; try easy. apply IH in success as [? ?]; eauto.
Qed.

Lemma value_rule_true depth claims body s start value :
  value_rule same moves skips partner depth claims body = Some s -> In (start, value) claims ->
  match value with Some n => generalized_value move start n | None => winning move start end.
Proof.
  intro success. change value with (snd (start, value)) at 2.
  change start with (fst (start, value)) at 3 4.
  generalize (start, value). revert success. unfold value_rule. intro success.
  eapply for_each_sound with (kept := true_progress) in success as [_ each]; [exact each| |easy].
  clear start value. intros [start [n|]] s1 s2 _ known shown; cbn [show_claim fst snd] in *.
  - apply show_sound in shown as [? ?]; auto using confirmed_generalized.
  - next shown as [[a rest]|] chosen. next shown as [q|] option.
    apply show_sound in shown as [? ?]; try easy.
    eauto 6 using to_losing, chosen_move, generalized_zero, confirmed_generalized.
Qed.
End Values.
