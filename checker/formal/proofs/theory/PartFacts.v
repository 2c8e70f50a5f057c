(* A multiset of parts is the sum of any two halves. *)
From Coq Require Import Arith Lia List Permutation Wellfounded.
From Gamecert Require Import Impartial Parts Mex Grundy Sums.
Import ListNotations.

Section Parts.
Context {part : Type} (leaves : part -> list part -> Prop).
Notation move := (in_one_part leaves).

Lemma move_shuffled p p' q q' : Permutation p p' -> Permutation q q' -> move p q -> move p' q'.
Proof. intros P Q (x & rest & left & ?). exists x, rest, left. now rewrite <- P, <- Q. Qed.

Lemma no_move q : ~ move [] q.
Proof. now intros (x & rest & left & ? % Permutation_nil_cons & _). Qed.

Lemma move_alone x q : move [x] q <-> exists left, leaves x left /\ Permutation left q.
Proof.
  split; [|intros (left & ? & ?); exists x, [], left; now rewrite app_nil_r].
  intros (y & rest & left & [= -> ->] % Permutation_length_1_inv & ? & Q).
  exists left. now rewrite Q, app_nil_r.
Qed.

Lemma move_left p p' q : move p p' -> move (p ++ q) (p' ++ q).
Proof.
  intros (x & rest & left & P & ? & P'). exists x, (rest ++ q), left. now rewrite P, P', app_assoc.
Qed.

Lemma move_right p q q' : move q q' -> move (p ++ q) (p ++ q').
Proof. intros ? % (move_left _ _ p). eapply move_shuffled; eauto using Permutation_app_comm. Qed.

Lemma move_in_half p q s : move (p ++ q) s ->
  (exists p', move p p' /\ Permutation s (p' ++ q)) \/ (exists q', move q q' /\ Permutation s (p ++
    q')).
Proof.
  intros (x & rest & left & whole & ? & S).
  assert (half : forall p q, Permutation (p ++ q) (x :: rest) -> In x p ->
                   exists p', move p p' /\ Permutation s (p' ++ q)).
  { intros u v all (a & b & ->) % in_split. exists (left ++ a ++ b). split.
    - exists x, (a ++ b), left. now rewrite <- Permutation_middle.
    - rewrite <- Permutation_middle in all. apply Permutation_cons_inv in all.
      now rewrite S, <- all, !app_assoc. }
  assert (In x (p ++ q)) as [inside|inside] % in_app_iff by (rewrite whole; now left); [auto|right].
  rewrite Permutation_app_comm in whole. destruct (half _ _ whole inside) as (q' & ? & ?).
  exists q'. now rewrite Permutation_app_comm.
Qed.

Lemma value_shuffled p p' n : Permutation p p' -> has_value move p n -> has_value move p' n.
Proof.
  intros P [lower differ]. constructor.
  - intros h (q & ? & ?) % lower. eauto using move_shuffled.
  - intros q ?. apply differ. symmetry in P. eauto using move_shuffled.
Qed.

Lemma value_of_none : has_value move [] 0.
Proof. constructor; [lia | now intros q ? % no_move]. Qed.

Lemma value_of_both p q a b : has_value move p a -> has_value move q b ->
  has_value move (p ++ q) (a ⊕ b).
Proof.
  intros P Q.
  apply (sprague_grundy move move move (fun s p q => Permutation (p ++ q) s)) with (p := p) (q := q);
    try easy; clear.
  - intros s p q s' whole step. symmetry in whole.
    destruct (move_in_half p q s') as [(? & ? & ?)|(? & ? & ?)];
      eauto using move_shuffled, Permutation_sym.
  - eauto 6 using move_shuffled, move_left.
  - eauto 6 using move_shuffled, move_right.
Qed.

Lemma value_of_part x n :
  (forall h, h < n -> exists left, leaves x left /\ has_value move left h) ->
  (forall left, leaves x left -> exists h, h <> n /\ has_value move left h) -> has_value move [x] n.
Proof.
  intros lower differ. constructor.
  - intros h (left & ? & ?) % lower. exists left. rewrite move_alone. eauto.
  - intros q (left & (h & ? & ?) % differ & ?) % move_alone. eauto using value_shuffled.
Qed.

(* The list has every option of x and nothing else, each with its parts in any order. *)
Definition lists (x : part) (options : list (list part)) : Prop :=
  (forall left, In left options -> leaves x left) /\
  (forall left, leaves x left -> exists q, In q options /\ Permutation q left).

Variable options : part -> list (list part).
Hypothesis listed : forall x, lists x (options x).

Fixpoint part_by_part (p : list part) : list (list part) :=
  match p with
  | [] => []
  | x :: rest => map (fun left => left ++ rest) (options x) ++ map (cons x) (part_by_part rest)
  end.

Lemma finite_value p : all_play_ends move p -> {n | has_value move p n}.
Proof.
  apply (value_exists move part_by_part); clear p; intro p.
  - induction p as [|x p IH]; cbn [part_by_part]; intro q; [easy|].
    intros [(left & <- & ? % listed) % in_map_iff | (p' & <- & ? % IH) % in_map_iff] % in_app_iff.
    + now exists x, p, left.
    + now apply (move_right [x]).
  - enough (each : forall q, move p q -> exists q', In q' (part_by_part p) /\ Permutation q' q).
    { intros q (q' & ? & ?) % each. exists q'. eauto using value_shuffled. }
    induction p as [|x p IH]; cbn [part_by_part]; intro q; [now intros ? % no_move|].
    intros [(p' & (any & (left & ? & L) % listed & P) % move_alone & Q) |
      (p' & (r & ? & P) % IH & Q)] % (move_in_half [x]);
      [exists (left ++ p) | exists (x :: r)]; (split; [|now rewrite ?L, Q, P]); apply in_app_iff.
    + left. now apply (in_map (fun left => left ++ p)).
    + right. now apply in_map.
Qed.
End Parts.
