(* A lone move is a game of its own, of value 1, and [split] drops only lone moves. *)
From Coq Require Import Bool Arith Lia List.
From Gamecert Require Import Sets Rules SetFacts Values.
Import ListNotations.

Lemma flip_spec : forall n,
  exists q, (n = 2 * q /\ flip n = 2 * q + 1) \/ (n = 2 * q + 1 /\ flip n = 2 * q).
Proof.
  fix IH 1. intros [|[|n]]; cbn [flip]; [exists 0; lia | exists 0; lia |].
  destruct (IH n) as [q ?]. exists (S q). lia.
Qed.

Lemma flip_flip n : flip (flip n) = n.
Proof. destruct (flip_spec n), (flip_spec (flip n)). lia. Qed.

Lemma lone_move a : meets a a = true -> forall M, proper M ->
  forall P Q, M = P ++ Q -> (forall b, In b M -> meets a b = false) ->
  value (P ++ a :: Q) = flip (value M).
Proof.
  intros nonempty M ok. induction ok as [M ok IH] using play_induction. intros P Q cut lone.
  assert (members : forall b, In b (P ++ a :: Q) <-> a = b \/ In b M)
    by (intro; rewrite cut, !in_app_iff; cbn; tauto).
  assert (play_it : after a (P ++ a :: Q) = M).
  { rewrite after_app. cbn. rewrite nonempty, <- after_app, <- cut. now apply after_none. }
  assert (play_other : forall b, In b M -> value (after b (P ++ a :: Q)) = flip (value (after b M))).
  { intros b member. rewrite after_app. cbn. rewrite meets_sym, lone by easy.
    apply IH; [easy | now rewrite cut, after_app | intros c [? _] % in_after; auto]. }
  apply value_is.
  - intros b [<-|member] % members; auto.
  - intros h below.
    assert (h = value M \/ flip h < value M) as [->|less]
      by (destruct (flip_spec h), (flip_spec (value M)); lia).
    + exists a. rewrite members, play_it. auto.
    + destruct (value_lower _ _ ok less) as (b & member & reached).
      exists b. rewrite members, play_other, reached, flip_flip; auto.
  - intros b [<-|member] % members.
    + rewrite play_it. destruct (flip_spec (value M)). lia.
    + rewrite play_other by easy. intros same % (f_equal flip). rewrite !flip_flip in same.
      now apply value_changes in same.
Qed.

Definition covers (s a b : set) : Prop :=
  forall n, has a n = true -> has b n = true -> has s n = true.

Lemma covers_sym s a b : covers s a b -> covers s b a.
Proof. unfold covers. auto. Qed.

Lemma covered_apart s a b : covers s a b -> meets s a = false -> meets a b = false.
Proof.
  intro covered. rewrite <- !not_true_iff_false, !meets_spec. intros none (n & ? & ?). eauto.
Qed.

Lemma shared_numbers_cover M : forall used shared, let s := shared_numbers used shared M in
  (forall n, has shared n = true -> has s n = true) /\
  Forall (covers s used) M /\ ForallOrdPairs (covers s) M.
Proof.
  induction M as [|a M IH]; intros used shared; cbn; [auto using FOP_nil|].
  destruct (IH (union used a) (union shared (common used a))) as (kept & earlier & pairs).
  split; [|split; constructor; try easy].
  - intros n bit. apply kept. now rewrite has_union, bit.
  - intros n U A. apply kept. now rewrite has_union, has_common, U, A, orb_true_r.
  - revert earlier. apply Forall_impl. intros b covered n U. apply covered. now rewrite has_union, U.
  - revert earlier. apply Forall_impl. intros b covered n A. apply covered.
    now rewrite has_union, A, orb_true_r.
Qed.

Lemma drop_lone_part s M n : fst (drop_lone s M n) = filter (meets s) M.
Proof.
  induction M as [|a M IH]; cbn; [easy|].
  destruct (drop_lone s M n), (meets s a); cbn in *; congruence.
Qed.

Definition flip_if (odd : bool) (n : nat) : nat := if odd then flip n else n.

(* [P] holds the moves that were kept so far. *)
Lemma drop_lone_value s n M : ForallOrdPairs (covers s) M ->
  forall P, proper (P ++ M) -> (forall a b, In a M -> In b P -> covers s a b) ->
  exists odd, snd (drop_lone s M n) = flip_if odd n /\
              value (P ++ M) = flip_if odd (value (P ++ filter (meets s) M)).
Proof.
  induction 1 as [|a M later _ IH]; intros P ok earlier; cbn; [now exists false|].
  rewrite Forall_forall in later. cbn in earlier.
  destruct (drop_lone s M n) as [part missing], (meets s a) eqn:shares; cbn in *.
  - destruct (IH (P ++ [a])) as (odd & ? & same).
    + now rewrite <- app_assoc.
    + intros b c member [?|[<-|[]]] % in_app_iff; auto using covers_sym.
    + exists odd. now rewrite <- !app_assoc in same.
  - assert (rest_ok : proper (P ++ M)) by (intros b ? % in_app_iff; apply ok, in_app_iff; cbn; tauto).
    destruct (IH P) as (odd & -> & same); auto. exists (negb odd).
    rewrite (lone_move a (ok a (in_elt _ _ _)) _ rest_ok P M eq_refl), same.
    + destruct odd; cbn; now rewrite ?flip_flip.
    + intros b [?|?] % in_app_iff; apply (covered_apart s); auto.
Qed.

Lemma split_value M n part missing :
  proper M -> split M n = (part, missing) -> value M = n <-> value part = missing.
Proof.
  unfold split. intros ok result.
  destruct (shared_numbers_cover M empty empty) as (_ & _ & pairs).
  destruct (drop_lone_value _ n _ pairs [] ok) as (odd & flipped & same); [easy|].
  rewrite <- (drop_lone_part _ _ n) in same. rewrite result in *. cbn in *. rewrite flipped, same.
  destruct odd; cbn; [|easy]. split; [intros <- | intros ->]; now rewrite flip_flip.
Qed.

(* The part is a selection of the moves, and no dropped move touches it. *)
Lemma split_part M n part missing : split M n = (part, missing) ->
  exists keep, part = filter keep M /\
    forall a b, In a M -> In b part -> meets a b = true -> keep a = true.
Proof.
  unfold split. intros result % (f_equal fst). rewrite drop_lone_part in result. cbn in result.
  destruct (shared_numbers_cover M empty empty) as (_ & _ & pairs).
  eexists. split; [now rewrite <- result|]. subst part.
  intros a b A [B kept] % filter_In touch. apply not_false_is_true. intro dropped.
  destruct (ForallOrdPairs_In pairs a b A B) as [->|[covered|covered % covers_sym]];
    [|apply covered_apart in covered..]; congruence.
Qed.
