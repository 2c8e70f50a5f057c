(* The definitions leave no room for two answers. *)
From Coq Require Import Arith Lia List.
From Gamecert Require Import Game Statement.

Scheme wins_induction := Minimality for wins Sort Prop
with loses_induction := Minimality for loses Sort Prop.

Lemma wins_not_loses k table : wins k table -> ~ loses k table.
Proof.
  apply (wins_induction k (fun t => ~ loses k t) (fun t => ~ wins k t)); clear table.
  - intros table taken legal _ IH lost. destruct lost. auto.
  - intros table _ IH won. destruct won as [table taken legal lost]. now apply (IH taken).
Qed.

Lemma without_shorter k table taken :
  may_take k table taken -> length (without taken table) < length table.
Proof.
  assert (no_longer : forall l, length (without taken l) <= length l).
  { unfold without. induction l; cbn; [|destruct in_dec]; cbn; lia. }
  intros (sized & _ & _ & present).
  assert (exists n, In n taken) as [n member] by (destruct taken; cbn in *; [lia|eauto]).
  destruct (in_split _ _ (present n member)) as (p & q & ->).
  pose proof (no_longer p). pose proof (no_longer q). unfold without in *.
  rewrite filter_app, !app_length. cbn. destruct in_dec; [lia|easy].
Qed.

Lemma grundy_unique k table : forall m n, grundy k table m -> grundy k table n -> m = n.
Proof.
  induction table as [table IH] using (induction_ltof1 _ (@length nat)).
  assert (not_less : forall m n, grundy k table m -> grundy k table n -> ~ m < n).
  { intros m n [_ differ] [lower _] (taken & legal & same) % lower.
    destruct (differ taken legal) as (h & other & valued).
    apply other, (IH _ (without_shorter _ _ _ legal)); easy. }
  intros m n M N. pose proof (not_less m n M N). pose proof (not_less n m N M). lia.
Qed.
