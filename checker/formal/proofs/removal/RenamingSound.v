(* A map that passes the checks keeps the value of a component. *)
From Coq Require Import Bool List Uint63.
From Gamecert Require Import Bits Moves Renaming BitFacts Worth.
Import ListNotations.

Lemma strike_spec image needed removed M : forall rest, strike image needed removed M = Some rest ->
  exists b, needed = needs b /\ removed = both (removes b) image /\ forall c, In c M <->
    b = c \/ In c rest.
Proof.
  induction M as [|b M IH]; cbn [strike]; intro rest; [easy|]. destruct (_ && _) eqn:same.
  - intros [= <-]. apply andb_true_iff in same as [? % same_bits_eq ? % same_bits_eq]. now exists b.
  - destruct strike; [|easy]. intros [= <-]. destruct (IH _ eq_refl) as (found & ? & ? & members).
    exists found. do 2 (split; [easy|]). intro c. cbn. rewrite members. tauto.
Qed.

Lemma same_moves_worth M N : same_moves M N = true -> worth M = worth N.
Proof.
  intro same. apply (worth_renamed (fun a b => needs a = needs b /\ removes a = removes b)).
  { unfold blocks. now intros a a' b b' [_ ->] [-> _]. }
  revert N same. induction M as [|a M IH]; intros [|b N]; cbn [same_moves]; try easy.
  rewrite !andb_true_iff. intros [[? % same_bits_eq ? % same_bits_eq] [forth back] % IH].
  split; [intros c [<-|(d & ? & ?) % forth] | intros c [<-|(d & ? & ?) % back]]; cbn [In]; eauto.
Qed.

Section Map.
Variables (f : int -> int) (members : list int) (image : bits).
Hypothesis one_to_one : distinct_images f members nothing = Some image.
Variable component : bits.
Hypothesis made : component = bits_of members.

Lemma image_holds x : holds component x -> holds image (f x).
Proof.
  rewrite made. intros [? _] % member_bits_of. apply (distinct_images_spec _ _ _ _ one_to_one).
  auto using in_map.
Qed.

Lemma injective x y : holds component x -> holds component y -> f x = f y -> x = y.
Proof.
  rewrite made. intros [? _] % member_bits_of [? _] % member_bits_of.
  now apply (distinct_images_spec _ _ _ _ one_to_one).
Qed.

Lemma member_images numbers y : forall s, holds (images f component numbers s) y <->
  (exists x, holds (bits_of numbers) x /\ holds component x /\ f x = y) \/ holds s y.
Proof.
  enough (each : forall s, holds (images f component numbers s) y <->
    (exists x, In x numbers /\ holds component x /\ f x = y) \/ holds s y).
  { intro s. rewrite each. split; (intros [(x & X & ? & ?)|?]; [left; exists x | now right]);
      rewrite member_bits_of in *; intuition eauto using member_in_range. }
  induction numbers as [|a rest IH]; cbn [images In]; intro s.
  { split; [auto|]. now intros [(x & [] & _)|?]. }
  rewrite IH. destruct (member component a) eqn:inside; [rewrite member_insert|].
  - pose proof (member_in_range _ _ (image_holds _ inside)). split.
    + intros [(x & ? & ?)|[[? _]|?]]; eauto 6.
    + intros [(x & [<-|?] & ? & ?)|?]; eauto 6.
  - split; [intros [(x & ? & ?)|?] | intros [(x & [<-|?] & ? & ?)|?]]; eauto 6. congruence.
Qed.

Definition carried (s s' : bits) : Prop :=
  forall y, holds s' y <-> exists x, holds s x /\ holds component x /\ f x = y.

Definition renamed (a b : move) : Prop :=
  (forall x, holds (needs a) x -> holds component x) /\
  carried (needs a) (needs b) /\ carried (removes a) (both (removes b) image).

Lemma renamed_blocks a a' b b' : renamed a a' -> renamed b b' -> blocks a b = blocks a' b'.
Proof.
  intros (_ & _ & A) (inside & B & _). apply eq_true_iff_eq. unfold blocks. rewrite !overlap_spec.
  split.
  - intros (x & ? & ?). exists (f x). split; [|apply B; eauto].
    apply (member_both _ image), A. eauto.
  - intros (y & ? & (x & ? & X & <-) % B). destruct (proj1 (A (f x))) as (z & ? & Z & same).
    + apply member_both. auto using image_holds.
    + apply injective in same as ->; eauto.
Qed.

Lemma keeps_matched M : forall N, keeps f component image M N = true -> matched renamed M N.
Proof.
  induction M as [|a M IH]; cbn [keeps]; intro N; [now destruct N|].
  intros [inside kept] % andb_true_iff. destruct strike as [rest|] eqn:struck; [|easy].
  apply IH in kept as [forth back].
  apply strike_spec in struck as (b & same_needs & same_removes & listed).
  assert (on_needs : carried (needs a) (images f component (needed a) nothing)).
  { intro y. rewrite member_images, member_nothing, needs_are. intuition congruence. }
  assert (renamed a b).
  { split; [|split; [now rewrite <- same_needs|]].
    - intro x. rewrite needs_are, member_bits_of. rewrite forallb_forall in inside. intros [? _].
      auto.
    - intro y. rewrite <- same_removes, member_images, (on_needs y), removes_are.
      setoid_rewrite member_join.
      split; [intros [(x & ? & ?)|(x & ? & ?)] | intros (x & [?|?] & ?)]; eauto. }
  split.
  - setoid_rewrite listed. intros c [<-|(d & ? & ?) % forth]; eauto.
  - cbn. intros c [<-|(d & ? & ?) % back] % listed; eauto.
Qed.

Lemma keeps_worth M N : keeps f component image M N = true -> worth M = worth N.
Proof. intros kept % keeps_matched. exact (worth_renamed _ _ _ renamed_blocks kept). Qed.
End Map.
