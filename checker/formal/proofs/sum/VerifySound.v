(* If [verify] succeeds and the facts that it may cite are true, so is the new one. *)
From Coq Require Import Bool Arith Lia List Uint63.
From Gamecert Require Import Game Statement Input Header Choices Citations Sets Memory Rules Kernel.
From Gamecert Require Import Verify InputFacts Values Splitting Positions KernelSound.
Import ListNotations.

(* What a file that cites the claim relies on. *)
Definition citable (M : list set) (c : claim) : Prop := forall line n played reached,
  c = ValueClaim line n -> follow M line = Ok (played, reached) -> value reached = small_nat n.

Definition true_fact (x : fact statement) : Prop :=
  let k := target (about x) in
  holds (about x) /\ citable (moves_of k (table_of k (given (about x)))) (proved x).

Lemma has_setup_eq k start s : has_setup k start s = true -> target s = k /\ given s = start.
Proof.
  unfold has_setup. intros [-> % Nat.eqb_eq same] % andb_true_iff.
  destruct (given s), start; try easy. destruct list_eq_dec; now subst.
Qed.

Lemma read_k_fits f h k : read_k f h = Ok k -> k <= 128.
Proof.
  unfold read_k. intro success. next success as [|] named. next success as [|] revised.
  next success as [[found spelling]|] spelled. injection success as ->.
  apply find_some in spelled as [member _].
  apply in_map_iff in member as (i & same % (f_equal fst) & range % in_seq).
  cbn [fst] in same. lia.
Qed.

Lemma read_given_positive k h start : read_given k h = Ok start -> ~ In 0 (table_of k start).
Proof.
  unfold read_given. intro success. next success as [items|] listed.
  - next success as [|] rising. next success as [|] positive. now injection success as <-.
  - injection success as <-. cbn. rewrite in_start. lia.
Qed.

Section Target.
Variable k : nat.
Hypothesis fits : k <= 128.

Lemma follow_sound line : forall M table played reached,
  stands_for k M table -> follow M line = Ok (played, reached) ->
  position k reached /\ forall o, agrees o reached -> holds_after k table (map (numbers k) played) o.
Proof.
  induction line as [|index line IH]; cbn [follow]; intros M table played reached stands success.
  - injection success as <- <-. split; [eapply stands_position; eauto|].
    intro o. now apply agrees_holds.
  - next success as [a|] picked. next success as [[rest last]|] followed. injection success as <- <-.
    destruct (move_sound k fits _ _ _ stands (pick_in _ _ _ picked)) as [legal onward].
    destruct (IH _ _ _ _ onward followed). cbn. auto.
Qed.

Variables (M : list set) (table : list nat).
Hypothesis stands : stands_for k M table.

Lemma assume_sound c m m' :
  citable M c -> true_memory k m -> assume M c m = Ok m' -> true_memory k m'.
Proof.
  intros cited known success. destruct c as [line n| |]; try easy. unfold assume in success.
  next success as [[played reached]|] followed. next success as [part missing] parts.
  destruct (follow_sound _ _ _ _ _ stands followed) as [is_position _].
  assert (entry : true_entry k (union_all part) missing).
  { exists part. split; [now apply (lists_part k fits _ _ _ _ is_position parts)|].
    apply (split_value _ _ _ _ (position_proper k fits _ is_position) parts). eauto. }
  destruct part; [easy|]. next success as [|] fresh. injection success as <-.
  now apply remember_true.
Qed.

Lemma assume_all_sound usable citations : (forall x, In x usable -> citable M (proved x)) ->
  forall m m', true_memory k m -> assume_all usable M citations m = Ok m' -> true_memory k m'.
Proof.
  intro cited. induction citations as [|citation rest IH]; cbn [assume_all]; intros m m' known success.
  - now injection success as <-.
  - next success as [|] supported. next success as [m1|] assumed.
    apply existsb_exists in supported as (x & member & [_ same % same_claim_eq] % andb_true_iff).
    rewrite <- same in assumed. eauto using assume_sound.
Qed.

Lemma prove_claim_sound f cl m c played o c' :
  true_memory k m -> prove_claim f k M cl m c = Ok (played, o, c') ->
  holds_after k table (map (numbers k) played) o /\ citable M cl.
Proof.
  intros known success. destruct cl as [line n|line|]; [| |easy]; unfold prove_claim in success;
    next success as [[moves reached]|] followed;
    destruct (follow_sound _ _ _ _ _ stands followed) as [is_position carries].
  - next success as [|] small. next success as [[m1 c1]|] proved. injection success as <- <- _.
    apply (prove_sound k fits) in proved as [_ valued]; try easy.
    split; [now apply carries | unfold citable; congruence].
  - next success as [[index c1]|] chosen. next success as [a|] picked.
    next success as [[m2 c2]|] proved. injection success as <- <- _.
    apply (prove_sound k fits) in proved as [_ zero]; auto using position_after.
    split; [apply carries | easy]. cbn. rewrite <- zero.
    apply not_eq_sym, value_changes; eauto using position_proper, pick_in.
Qed.
End Target.

Lemma verify_sound known f h x : Forall true_fact known -> verify known f h = Ok x -> true_fact x.
Proof.
  unfold verify. rewrite Forall_forall. intros earlier success.
  next success as [k|] fits. apply read_k_fits in fits.
  next success as [start|] stands. apply read_given_positive, (moves_of_stands k fits) in stands.
  next success as [|] limited. next success as [m|] seeded.
  next success as [[[played o] c]|] claimed. next success as [|] finished. injection success as <-.
  apply (prove_claim_sound k fits _ _ stands) in claimed; [exact claimed|].
  destruct (assumed h); [now injection seeded as <-|].
  apply (assume_all_sound k fits _ _ stands) in seeded; try easy.
  intros x [member [<- <-] % has_setup_eq] % filter_In. now apply earlier.
Qed.
