(* If [walk] succeeds, the position has the value, and the memory stays true. Nothing is assumed of
   the choices, and of the game only what [sound_walk] lists. *)
From Coq Require Import Bool Arith NArith Lia List Uint63.
From Gamecert Require Import Input Choices Store Walk Judge InputFacts Sums.
Import ListNotations.

Lemma xor_spec a b : xor a b = a ⊕ b.
Proof.
  unfold xor. destruct a, b; rewrite ?Nat.lxor_0_l, ?Nat.lxor_0_r; try easy.
  destruct (Nat.eqb_spec (S a) (S b)) as [->|]; now rewrite ?Nat.lxor_nilpotent.
Qed.

Section Game.
Context {position move key : Type} (g : walk_rules position move key).
Variables (good : position -> Prop) (valued : position -> nat -> Prop).

Definition has_move_to (q : position) (n : nat) : Prop :=
  exists M b, moves_at g q = Ok M /\ In b M /\ valued (after g q b) n.

Definition refuted (n : nat) (q : position) : Prop :=
  (exists h, h <> n /\ valued q h) \/ has_move_to q n.

Inductive total : list position -> nat -> Prop :=
| of_none : total [] 0
| of_more p rest v n : valued p v -> total rest n -> total (p :: rest) (v ⊕ n).

Record sound_walk : Prop := {
  keys_exact : exact (part_keys g);
  good_after p M a : good p -> moves_at g p = Ok M -> In a M -> good (after g p a);
  by_key p q n : good p -> good q -> key_of g p = key_of g q -> valued p n -> valued q n;
  by_split p known parts : good p -> split g p = Ok (known, parts) ->
    Forall good parts /\ forall n, total parts n -> valued p (n ⊕ known);
  by_options p M n : good p -> moves_at g p = Ok M ->
    (forall h, h < n -> exists a, In a M /\ valued (after g p a) h) ->
    (forall a, In a M -> refuted n (after g p a)) -> valued p n;
  among_same p a M : is_among g a M = true -> exists b, In b M /\ after g p a = after g p b;
  by_pair p M a b n : moves_at g p = Ok M -> In a M -> pairs_with g a b = true ->
    valued (after g (after g p a) b) n -> refuted n (after g p b)
}.

Hypothesis rules : sound_walk.
Variable f : file.

Definition true_memory : memory -> Prop :=
  all_entries (fun k n => exists p, good p /\ key_of g p = k /\ valued p n).

Lemma recall_true p m n : good p -> true_memory m -> recall g p m = Some n -> valued p n.
Proof.
  intros ? known (q & ? & ? & ?) % (look_up_true _ _ _ _ _ (keys_exact rules) known).
  now apply (by_key rules q).
Qed.

Lemma remember_true p m n : good p -> valued p n -> true_memory m -> true_memory (remember g p n m).
Proof. intros ? ?. apply put_true. eauto. Qed.

Lemma known_value_true q m n : good q -> true_memory m -> known_value g q m = Some n -> valued q n.
Proof.
  unfold known_value. intros Q known found. next found as [|] skips.
  next found as [[lone parts]|] taken.
  apply (by_split rules) in taken as [each sum]; [|easy].
  enough (exists v, total parts v /\ n = v ⊕ lone) as (v & ? & ->) by auto.
  clear sum. revert lone found.
  induction each as [|p rest ? _ IH]; cbn [recall_all]; intros lone found.
  - injection found as <-. exists 0. rewrite Nat.lxor_0_l. auto using of_none.
  - next found as [v|] recalled. apply recall_true in recalled; try easy.
    apply IH in found as (w & ? & ->).
    exists (v ⊕ w). split; [now constructor|].
    now rewrite xor_spec, (Nat.lxor_comm v w), Nat.lxor_assoc, (Nat.lxor_comm v).
Qed.

Definition walks_truly (walk : walker) : Prop := forall p n m c m' c',
  good p -> true_memory m -> walk p n m c = Ok (m', c') -> true_memory m' /\ valued p n.

Section Part.
Variables (walk : @walker position key) (p : position) (M : list move) (n : nat).
Hypotheses (sound : walks_truly walk) (P : good p) (listed : moves_at g p = Ok M).

Let answered (a : move) : Prop := refuted n (after g p a).
Let good_option a := good_after rules p M a P listed.

Lemma walk_lower_sound values : forall m c done m' c', Forall (gt n) values ->
  true_memory m -> walk_lower g f walk p M values m c = Ok (done, m', c') ->
  true_memory m' /\ Forall answered done /\
  Forall (fun h => exists a, In a M /\ valued (after g p a) h) values.
Proof.
  induction values as [|h values IH]; cbn [walk_lower]; intros * below known success.
  - now injection success as <- <- _.
  - next success as [[index c1]|] chosen. next success as [a|] picked.
    next success as [[m2 c2]|] proved. next success as [[[rest m3] c3]|] later.
    injection success as <- <- _. apply pick_in in picked. apply Forall_cons_iff in below as [? ?].
    apply sound in proved as [? ?]; auto. apply IH in later as (? & ? & ?); auto.
    repeat split; [easy|constructor..]; eauto. left. exists h. split; [lia|easy].
Qed.

Lemma walk_others_sound open : forall done m c m' c',
  incl open M -> Forall answered done -> true_memory m ->
  walk_others g f walk p n open done m c = Ok (m', c') -> true_memory m' /\ Forall answered open.
Proof.
  induction open as [|a open IH]; cbn [walk_others]; intros * legal before known success.
  { now injection success as <- _. }
  apply incl_cons_inv in legal as [member legal]. rewrite Forall_cons_iff.
  enough (answered a /\ true_memory m' /\ Forall answered open) by tauto.
  next success as [|] already.
  { split; [|eauto]. apply (among_same rules p) in already as (b & B & same).
    unfold answered. rewrite same. rewrite Forall_forall in before. now apply before. }
  next success as [v|] recalled.
  { next success as [|] other. apply Nat.eqb_neq in other. apply known_value_true in recalled; auto.
    split; [left|]; eauto. }
  next success as [R|] replies. next success as [[index c1]|] chosen. next success as [b|] picked.
  - next success as [[m2 c2]|] proved. apply pick_in in picked.
    apply sound in proved as [? ?]; [|apply (good_after rules _ R); auto | easy].
    split; [right; now exists R, b|]. apply IH in success; try easy.
    destruct pairs_with eqn:pair; [constructor|]; try easy. now apply (by_pair rules p M a).
  - next success as [h|] lower. next success as [[m2 c2]|] proved. apply pick_in, in_seq in lower.
    apply sound in proved as [? ?]; auto. split; [left; exists h; split; [lia|easy] | eauto].
Qed.

Lemma walk_part_sound m c m' c' :
  true_memory m -> walk_part g f walk p M n m c = Ok (m', c') -> true_memory m' /\ valued p n.
Proof.
  unfold walk_part. intros known success.
  next success as [c1|] counted. next success as [[[done m2] c2]|] lower.
  apply walk_lower_sound in lower as (? & ? & lower); [| |easy].
  - apply walk_others_sound in success as [? others]; try easy.
    rewrite Forall_forall in lower, others.
    split; [easy|]. apply (by_options rules p M); try easy. intros h ?. apply lower, in_seq. lia.
  - apply Forall_forall. intros h ? % in_seq. lia.
Qed.
End Part.

Lemma walk_parts_sound walk parts : walks_truly walk -> Forall good parts ->
  forall n m c m' c', true_memory m -> walk_parts g f walk parts n m c = Ok (m', c') ->
  true_memory m' /\ total parts n.
Proof.
  assert (add : forall p rest n v, valued p v -> total rest (xor n v) -> total (p :: rest) n).
  { intros p rest n v. rewrite xor_spec. rewrite <- (xor_twice n v) at 2.
    rewrite (Nat.lxor_comm (n ⊕ v)). apply of_more. }
  intro sound. induction 1 as [|p rest P _ IH]; cbn [walk_parts]; intros * known success.
  { next success as [|] zero. injection success as <- _. apply Nat.eqb_eq in zero as ->.
    auto using of_none. }
  next success as [v|] recalled.
  - apply recall_true in recalled; try easy. apply IH in success as [? ?]; eauto.
  - next success as [M|] listed. next success as [[v c1]|] given. next success as [[m2 c2]|] proved.
    apply walk_part_sound in proved as [? ?]; try easy.
    apply IH in success as [? ?]; eauto using remember_true.
Qed.

Lemma walk_sound depth : walks_truly (walk g f depth).
Proof.
  induction depth as [|depth IH]; intros p n m c m' c' P known success; [easy|].
  cbn [walk] in success. next success as [[lone parts]|] taken.
  apply (by_split rules) in taken as [? sum]; [|easy].
  apply walk_parts_sound in success as [? right % sum]; try easy.
  now rewrite xor_spec, xor_twice in right.
Qed.

Definition shown (claim : position * option N) : Prop :=
  match snd claim with Some n => valued (fst claim) (N.to_nat n) | None =>
    has_move_to (fst claim) 0 end.

Lemma walk_claim_sound p value m c m' c' : good p -> true_memory m ->
  walk_claim g f p value m c = Ok (m', c') -> true_memory m' /\ shown (p, value).
Proof.
  unfold walk_claim. generalize most_nested. intros depth P known success.
  destruct value as [n|]; next success as [M|] listed.
  - next success as [|] small. now apply walk_sound in success.
  - next success as [[index c1]|] chosen. next success as [a|] picked. apply pick_in in picked.
    apply walk_sound in success as [? ?]; [|now apply (good_after rules p M) | easy].
    split; [easy | now exists M, a].
Qed.

Lemma walk_values_sound m each c c' :
  (forall claim, In claim each -> good (fst claim)) -> true_memory m ->
  walk_values g f m each c = Ok c' -> Forall shown each.
Proof.
  unfold walk_values. intros starts known success. next success as [last|] walked.
  apply for_each_sound with (kept := fun s => true_memory (fst s)) (shown := shown) in walked;
    try easy.
  intros [p value] s [m' ?] ? % starts ?. now apply walk_claim_sound.
Qed.
End Game.
