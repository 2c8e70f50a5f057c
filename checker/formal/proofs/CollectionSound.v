(* Every section that is verified is true, whatever became of the others. *)
From Coq Require Import Bool List.
From Gamecert Require Import SectionStatement Input Sections Collection InputFacts ItemsSound.
From Gamecert Require Import TableSound BoardSound.
Import ListNotations.

Lemma within_judged {A} f h judge (a : A) :
  within_section f h judge = Ok a -> exists c c', judge c = Ok (a, c').
Proof.
  unfold within_section. intro success. next success as [|] own. next success as [c|] limited.
  next success as [[found c']|] judged. next success as [|] finished. injection success as <-. eauto.
Qed.

Lemma judge_heaps_sound f game asked c s c' :
  judge_heaps f game asked c = Ok (s, c') -> section_holds s.
Proof.
  destruct asked as [spelled| |[|last [|]]| |]; cbn [judge_heaps]; try easy;
    [|apply judge_table_sound | apply judge_period_sound | apply judge_sum_sound].
  intro success. next success as [said|] read. next success as [new|] entered.
  next success as [c1|] judged.
  injection success as <- _. eauto using heap_claims_hold.
Qed.

Definition true_boards (known : boards) : Prop :=
  forall entry, In entry known -> true_board (snd entry).

Lemma find_board_true f s known o others :
  find_board f s known = Ok (o, others) -> true_boards known ->
  true_board o /\ true_boards others.
Proof.
  unfold find_board. intros success right.
  destruct partition as [[|[t first] more] rest] eqn:divided.
  - next success as [read|] spelled. next success as [new|] opened. injection success as <- <-.
    eauto using open_up_true.
  - injection success as <- <-. split; [apply (right (t, first)) | intros entry ?; apply right];
      apply (elements_in_partition _ _ divided); auto using in_eq.
Qed.

Lemma judge_section_sound advise f h known s known' :
  judge_section advise f h known = Ok (s, known') ->
  true_boards known -> section_holds s /\ true_boards known'.
Proof.
  unfold judge_section. intros success right.
  next success as [|] on_board; [|next success as [|] on_heaps].
  - next success as [[o others]|] found. next success as [[said o']|] judged.
    injection success as <- <-.
    apply find_board_true in found as [? ?]; [|easy].
    apply within_judged in judged as (c & c' & [? ?] % judge_board_sound); [|easy].
    split; [easy|]. intros entry [<-|?]; auto.
  - next success as [game|] read. next success as [said|] judged. injection success as <- <-.
    now apply within_judged in judged as (c & c' & ? % judge_heaps_sound).
  - next success as [named|] read. next success as [all|] built. next success as [said|] listed.
    next success as [u|] judged. injection success as <- <-.
    apply within_judged in judged as (c & c' & judged).
    next judged as [c1|] walked. eauto using judge_items_sound.
Qed.

Lemma judge_sections_sound advise f s sections : forall failed known verdicts,
  In (Ok s) (judge_sections advise f sections failed known verdicts) -> true_boards known ->
  In (Ok s) verdicts \/ section_holds s.
Proof.
  induction sections as [|h rest IH]; cbn [judge_sections];
    intros failed known verdicts member right.
  { rewrite rev'_rev, <- in_rev in member. auto. }
  destruct existsb; [|destruct judge_section as [[new known']|] eqn:judged;
                      [apply judge_section_sound in judged as [? ?]; [|easy]|]];
    apply IH in member as [[[= <-]|?]|?]; auto.
Qed.
