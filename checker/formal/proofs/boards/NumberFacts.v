(* A step on words gives the integer that Board.v says. *)
From Coq Require Import Bool ZArith Lia Uint63.
From Gamecert Require Import Board Input Store Numbers InputFacts BitFacts.
Local Open Scope Z_scope.

Notation "'φ' x" := (to_Z x) (at level 0) : Z_scope.
Notation "⟦ a ⟧" := (integer_of a).

Lemma plain_is m : ⟦Plain m⟧ = φ m.
Proof. apply as_Z_spec. Qed.

Lemma inverted_is m : ⟦Inverted m⟧ = Z.lnot (φ m).
Proof. cbn [integer_of]. now rewrite as_Z_spec. Qed.

Lemma word_bounds m : 0 <= φ m < 0x8000000000000000.
Proof. apply to_Z_bounded. Qed.

Lemma add_exact m n : φ m + φ n < 0x8000000000000000 -> φ (m + n)%uint63 = φ m + φ n.
Proof.
  pose proof (word_bounds m). pose proof (word_bounds n). intro. rewrite add_spec.
  apply Z.mod_small. now split; [lia|].
Qed.

Lemma room_above n : φ (all_ones - n)%uint63 = 0x7fffffffffffffff - φ n.
Proof.
  pose proof (word_bounds n). apply sub_exact. change (φ all_ones) with 0x7fffffffffffffff. lia.
Qed.

Ltac as_words := rewrite ?plain_is, ?inverted_is.
Ltac both_words a b m n := destruct a as [m|m], b as [n|n]; pose proof (word_bounds m);
  pose proof (word_bounds n).

Lemma word_of_spec z m : word_of z = Ok m -> φ m = z.
Proof.
  unfold word_of. destruct (Z.leb_spec 0 z), (Z.ltb_spec z 0x8000000000000000); try easy.
  intros [= <-]. rewrite of_Z_spec. now apply Z.mod_small.
Qed.

Lemma fit_spec z a : fit z = Ok a -> ⟦a⟧ = z.
Proof.
  unfold fit. destruct (z <? 0), word_of eqn:word; try easy; intros [= <-]; as_words;
    now rewrite (word_of_spec _ _ word), ?Z.lnot_involutive.
Qed.

Lemma invert_spec a : ⟦invert a⟧ = Z.lnot ⟦a⟧.
Proof. destruct a; cbn [invert]; as_words; now rewrite ?Z.lnot_involutive. Qed.

Lemma equal_spec a b : equal a b = (⟦a⟧ =? ⟦b⟧).
Proof.
  both_words a b m n; cbn [equal]; as_words; unfold Z.lnot; try destruct (eqbP m n); symmetry;
    rewrite ?Z.eqb_eq, ?Z.eqb_neq; lia.
Qed.

Lemma i64_exact : exact i64_keys.
Proof. intros [m|m] [n|n]; try easy; now intros -> % Uint63.eqb_spec. Qed.

Lemma is_nought_spec a : is_nought a = (⟦a⟧ =? 0).
Proof.
   replace 0 with ⟦Plain 0⟧ by apply plain_is. rewrite <- equal_spec.
  now destruct a.
Qed.

Lemma lesser_spec a b : lesser a b = (⟦a⟧ <? ⟦b⟧).
Proof.
  both_words a b m n; cbn [lesser]; as_words; unfold Z.lnot;
    [destruct (ltbP m n) | | | destruct (ltbP n m)];
    symmetry; rewrite ?Z.ltb_lt, ?Z.ltb_ge; lia.
Qed.

Lemma truth_spec b : ⟦truth b⟧ = Z.b2z b.
Proof. unfold truth. as_words. now destruct b. Qed.

Lemma sum_spec a b c : sum a b = Ok c -> ⟦c⟧ = ⟦a⟧ + ⟦b⟧.
Proof.
  assert (one : φ 1 = 1) by easy.
  assert (mixed : forall m n, ⟦if (n <? m)%uint63 then Plain (m - n - 1)
    else Inverted (n - m)⟧ = φ m + Z.lnot (φ n)).
  { intros m n. destruct (ltbP n m); as_words; unfold Z.lnot; rewrite !sub_exact;
      rewrite ?sub_exact; lia. }
  both_words a b m n; cbn [sum].
  - destruct (lebP m (all_ones - n)) as [fits|]; [|easy]. rewrite room_above in fits.
    intros [= <-]. as_words. apply add_exact. lia.
  - intros [= <-]. rewrite mixed. now as_words.
  - intros [= <-]. rewrite mixed. as_words. lia.
  - destruct (ltbP m (all_ones - n)) as [fits|]; [|easy]. rewrite room_above in fits.
    intros [= <-]. as_words. unfold Z.lnot. rewrite !add_exact; rewrite ?add_exact; lia.
Qed.

Lemma bit_and_spec a b : ⟦bit_and a b⟧ = Z.land ⟦a⟧ ⟦b⟧.
Proof.
  assert (mixed : forall m n, φ (m land (all_ones - n))%uint63 = Z.land (φ m) (Z.lnot (φ n))).
  { intros m n. rewrite land_spec', inverted_word, Z.ldiff_land, Z.land_assoc, Z.land_ones,
      Z.mod_small;
      (easy || apply word_bounds). }
  destruct a, b; cbn [bit_and]; as_words; rewrite ?mixed;
    [apply land_spec' | easy | apply Z.land_comm | now rewrite lor_spec', Z.lnot_lor].
Qed.

Lemma bit_or_spec a b : ⟦bit_or a b⟧ = Z.lor ⟦a⟧ ⟦b⟧.
Proof.
  unfold bit_or.
  now rewrite invert_spec, bit_and_spec, !invert_spec, Z.lnot_land, !Z.lnot_involutive.
Qed.

Lemma shift_left_spec a n c : shift_left a n = Ok c -> ⟦c⟧ = ⟦a⟧ * 2 ^ φ n.
Proof.
  destruct a as [m|m]; cbn [shift_left].
  - destruct (lebP m (all_ones >> n)) as [fits|]; [|easy]. intros [= <-]. as_words.
    rewrite lsr_spec in fits.
    pose proof (word_bounds m).
    assert (positive : 0 < 2 ^ φ n) by (apply Z.pow_pos_nonneg, word_bounds; easy).
    pose proof (Z.mul_div_le (φ all_ones) _ positive). pose proof (to_Z_bounded all_ones).
    rewrite lsl_spec. apply Z.mod_small. nia.
  - destruct (n <? 64)%uint63; [|easy]. intros -> % fit_spec. cbn [apply]. now as_words.
Qed.

Lemma compute_spec op a b c : compute op a b = Ok c -> ⟦c⟧ = apply op ⟦a⟧ ⟦b⟧.
Proof.
  destruct op; cbn [compute apply]; try (destruct (is_nought b); [easy|]); try apply fit_spec.
  - apply sum_spec.
  - destruct sum eqn:added; [|easy]. intros [= <-]. apply sum_spec in added.
    rewrite invert_spec in *. unfold Z.lnot in *. lia.
  - intros [= <-]. apply bit_and_spec.
  - intros [= <-]. apply bit_or_spec.
  - intros [= <-]. rewrite bit_and_spec, invert_spec, bit_and_spec, bit_or_spec. apply Z.bits_inj'.
    intros i ?.
    rewrite Z.land_spec, Z.lnot_spec, Z.land_spec, Z.lor_spec, Z.lxor_spec by easy.
    now do 2 destruct Z.testbit.
  - destruct b; [|easy]. rewrite plain_is. apply shift_left_spec.
  - both_words a b m n; try easy; intros [= <-]; as_words; rewrite lsr_spec; [easy|].
    rewrite <- !Z.shiftr_div_pow2 by easy. now apply Z.lnot_shiftr.
  - intros [= <-]. now rewrite truth_spec, lesser_spec.
  - intros [= <-]. now rewrite truth_spec, equal_spec.
  - intros [= <-]. rewrite lesser_spec. destruct (Z.ltb_spec ⟦a⟧ ⟦b⟧); lia.
  - intros [= <-]. rewrite lesser_spec. destruct (Z.ltb_spec ⟦a⟧ ⟦b⟧); lia.
Qed.

Lemma count_ones_spec a c : count_ones a = Ok c -> ⟦c⟧ = ones (⟦a⟧ mod 2 ^ 64).
Proof.
  intros -> % fit_spec. f_equal. change (2 ^ 64) with 0x10000000000000000.
  assert (-0x8000000000000000 <= ⟦a⟧ < 0x8000000000000000).
  { destruct a as [m|m]; pose proof (word_bounds m); as_words; unfold Z.lnot; lia. }
  destruct (Z.ltb_spec ⟦a⟧ 0);
    [apply Z.mod_unique with (q := -1) | apply Z.mod_unique with (q := 0)]; lia.
Qed.
