(* Both walks are sound for a game of parts whose options are listed rightly. *)
From Coq Require Import Bool Arith NArith Lia List Permutation.
From Gamecert Require Import Impartial Parts SectionStatement Input Store Walk Force Multisets Judge.
From Gamecert Require Import InputFacts Sums PartFacts Confirmed WalkSound ForceSound.
Import ListNotations.

Lemma sort_into_spec {A} less (sorted items : list A) :
  Permutation (sort_into less sorted items) (items ++ sorted).
Proof.
  induction items as [|x items IH]; cbn; [easy|]. rewrite <- IH.
  fold (sort_into less sorted items). clear.
  induction (sort_into less sorted items) as [|y rest IH]; cbn; [easy|].
  destruct less; [|easy]. rewrite IH. constructor.
Qed.

Lemma convert_spec {A B C} (enter : A -> result B) (each : list (A * C)) new s x :
  convert enter each = Ok new -> In (s, x) each -> exists p, enter s = Ok p /\ In (p, x) new.
Proof.
  intros paired % try_all_spec (claim & ? & success) % (paired_with _ _ _ _ paired). cbn in success.
  next success as [p|] entered. injection success as <-. eauto.
Qed.

Section Game.
Context {part Y : Type} (g : part_rules part) (denote : part -> Y) (leaves : Y -> list Y -> Prop).
Hypothesis exact_parts : exact (one_part_keys g).
Hypothesis listed : forall x options, options_of g x = Ok options ->
  lists leaves (denote x) (map (map denote) options).
Notation move := (in_one_part leaves).
Notation confirmed := (confirmed move).

Definition denotes (p : list part) (a : list Y) : Prop := Permutation (map denote p) a.

Lemma options_in_spec parts : forall passed options, options_in g passed parts = Ok options ->
  (forall q, In q options -> exists b, move (map denote parts) b /\
    denotes q (map denote passed ++ b)) /\
  (forall b, move (map denote parts) b -> exists q, In q options /\
    denotes q (map denote passed ++ b)).
Proof.
  unfold denotes.
  induction parts as [|x rest IH]; cbn [options_in map]; intros passed options success.
  { injection success as <-. split; [easy | now intros b ? % no_move]. }
  next success as [own|] first. next success as [later|] others. injection success as <-.
  apply IH in others as [forth back]. cbn [map] in forth, back.
  destruct (listed _ _ first) as [sound complete].
  assert (merged
    : forall left, Permutation (map denote (sort_into (part_less g) (rev_append passed rest) left))
                                  (map denote passed ++ map denote left ++ map denote rest)).
  { intro left. rewrite sort_into_spec, rev_append_rev, <- Permutation_rev, !map_app.
    apply Permutation_app_swap_app. }
  setoid_rewrite in_app_iff. split.
  - intros q [(left & <- & ?) % in_map_iff|(b & ? & Q) % forth].
    + eexists. split; [|apply merged]. exists (denote x), (map denote rest), (map denote left).
      auto using in_map.
    + exists (denote x :: b). split; [now apply (move_right _ [_])|]. rewrite Q.
      apply Permutation_middle.
  - intros b [(p & (? & (? & (left & <- & ?) % in_map_iff & L) % complete & P) % move_alone & B)|
              (p & (q & ? & Q) % back & B)] % (move_in_half _ [_]).
    + eexists. split; [left; apply in_map; eassumption|]. now rewrite merged, B, L, P.
    + exists q. split; [auto|]. rewrite Q, B. apply Permutation_middle.
Qed.

Lemma parts_mirrored : mirrors (parts_arena g) move denotes.
Proof.
  split; [now apply lists_exact|]. intros p a options alike [forth back] % options_in_spec. split.
  - intros q (b & ? & ?) % forth. eauto using move_shuffled.
  - intros b ?. apply back. apply Permutation_sym in alike. eauto using move_shuffled.
Qed.

Let valued (p : list part) := confirmed (map denote p).

Lemma option_is_move p M q :
  options_in g [] p = Ok M -> In q M -> move (map denote p) (map denote q).
Proof.
  intros [forth _] % options_in_spec (b & ? & Q % Permutation_sym) % forth.
  eauto using move_shuffled.
Qed.

Lemma parts_walk_sound : sound_walk (parts_walk g) (fun _ => True) valued.
Proof.
  split; cbn; try easy; [now apply lists_exact | congruence | |].
  - intros p known parts _ [= <- <-]. split; [now apply Forall_forall|]. setoid_rewrite Nat.lxor_0_r.
    induction p as [|x p IH]; inversion 1; [apply confirmed_none|].
    apply (confirmed_both _ [_]); [easy | now apply IH].
  - intros p M n _ options lower others. apply (follows _ _ _ confirmed); [| |easy].
    + intros h (q & ? & ?) % lower. eauto using option_is_move.
    + intros b (q & answer % others & Q) % (options_in_spec _ _ _ options).
      apply (differs_shuffled _ _ _ _ Q).
      destruct answer as [?|(R & r & ? & ? & ?)]; [now left | right; eauto using option_is_move].
Qed.

Definition claims_shown (c : claims (list part)) : Prop :=
  match c with
  | Values each => Forall (shown (parts_walk g) valued) each
  | Wins misere endless each => Forall (won move denotes misere endless) each
  end.

Lemma judge_parts_sound f earlier asked c c' :
  judge_parts g f earlier asked c = Ok c' -> Forall claims_shown earlier -> claims_shown asked.
Proof.
  rewrite Forall_forall. intros success before.
  destruct asked as [each|misere endless each]; cbn in *.
  - revert success. apply (walk_values_sound _ _ _ parts_walk_sound); [easy|].
    assert (passed : Forall (shown (parts_walk g) valued) (gather values_in earlier)).
    { apply Forall_forall. intros claim ([own|] & right % before & member) % in_gather; [|easy].
      revert claim member. now apply Forall_forall. }
    generalize (I : true_memory (parts_walk g) (fun _ => True) valued Vacant).
    generalize (@Vacant (list part) nat).
    induction passed as [|[[|x [|]] [n|]] ? ? _ IH]; cbn [fold_left inherit_value];
      auto using remember_true.
  - apply (force_wins_sound _ _ _ parts_mirrored _ _ _ _ _ _ _ success), Forall_forall.
    intros claim ([|m e own] & right % before & member) % in_gather; [easy|]. cbn in member.
    destruct (_ && _) eqn:same; [|easy].
    apply andb_true_iff in same as [-> % eqb_prop -> % eqb_prop].
    revert claim member. now apply Forall_forall.
Qed.

Lemma shown_claims_hold (enter : list Y -> result (list part)) (value_is :
  list Y -> nat -> Prop) said new :
  (forall s p, enter s = Ok p -> denotes p s) -> (forall s n, confirmed s n -> value_is s n) ->
  read_starts enter said = Ok new -> claims_shown new -> claims_hold move value_is id said.
Proof.
  intros entered meaning success. destruct said; cbn in success; next success as [starts|] converted;
    injection success as <-; cbn; rewrite Forall_forall;
    intros right s x (p & alike % entered & claim % right) % (convert_spec _ _ _ _ _ converted).
  - destruct x as [n|]; cbn in *.
    + apply (confirmed_shuffled _ _ _ _ alike) in claim. split; [auto|].
      apply confirmed_says_who_wins in claim.
      destruct (N.eqb_spec n 0), (N.to_nat n) eqn:?; (easy || lia).
    + destruct claim as (M & q & ? & ? & lost % confirmed_says_who_wins).
      eapply to_losing; [|exact lost]. eauto using move_shuffled, option_is_move.
  - exact (won_holds _ _ _ _ _ _ _ claim alike).
Qed.
End Game.
