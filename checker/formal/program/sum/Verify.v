(* From a header to a verified statement: steps 5 to 8 of format §6. *)
From Coq Require Import Bool String DecimalString Arith List Uint63.
From Gamecert Require Import Game Statement Input Header Choices Citations Sets Memory Rules Kernel.
Import ListNotations.

Definition has_setup (k : nat) (start : option (list nat)) (s : statement) : bool :=
  (target s =? k)%nat &&
  match given s, start with
  | None, None => true
  | Some a, Some b => if list_eq_dec Nat.eq_dec a b then true else false
  | _, _ => false
  end.

Definition game_name : list int := codes "sum-removal".

Definition spellings : list (nat * list int) :=
  map (fun k => (k, codes ("k=" ++ NilZero.string_of_uint (Nat.to_uint k)))) (seq 0 129).

Definition read_k (f : file) (h : header) : result nat :=
  require text_is f (game h) game_name else give_up "this checker knows only sum-removal";
  require (revision h =? 1)%uint63 else give_up "this revision of the rules needs a newer checker";
  match find (fun spelling => text_is f (parameters h) (snd spelling)) spellings with
  | Some (k, _) => Ok k
  | None => reject "the parameters are not one of k=0 to k=128"
  end.

Fixpoint rises (least bound : int) (items : list int) : bool :=
  match items with
  | [] => true
  | n :: rest => ((least <=? n) && (n <? bound) && rises (n + 1) bound rest)%uint63
  end.

Notation bad_start := (reject "the start is not a rising list of numbers from 1 to k-1").

Definition read_given (k : nat) (h : header) : result (option (list nat)) :=
  match start_numbers h with
  | None => Ok None
  | Some items =>
      require rises 0 (int_of_nat k) items else bad_start;
      let table := map small_nat items in
      if in_dec Nat.eq_dec 0%nat table then bad_start else Ok (Some table)
  end.

Definition table_of (k : nat) (given : option (list nat)) : list nat :=
  match given with Some table => table | None => start k end.

Definition assume (moves : list set) (c : claim) (m : memory) : result memory :=
  match c with
  | ValueClaim line value =>
      do (_, reached) <- follow moves line;
      match split reached (small_nat value) with
      | ([], _) => reject "an assumed position must have exactly one part"
      | (part, n) =>
          match recall (union_all part) m with
          | Some _ => reject "a position is assumed twice"
          | None => Ok (remember (union_all part) n m)
          end
      end
  | _ => reject "only a value can be assumed"
  end.

Fixpoint assume_all (usable : list (fact statement)) (moves : list set)
    (citations : list (claim * name)) (m : memory) : result memory :=
  match citations with
  | [] => Ok m
  | citation :: rest =>
      require existsb (supports citation) usable
        else reject "a cited part has other rules or parameters";
      do m <- assume moves (fst citation) m;
      assume_all usable moves rest m
  end.

Definition prove_claim (f : file) (k : nat) (moves : list set) (cl : claim) (m : memory) (c : cursor)
    : result (list set * outcome * cursor) :=
  match cl with
  | ValueClaim line value =>
      do (played, reached) <- follow moves line;
      (* No value exceeds the number of moves, and a huge one must not become a [nat]. *)
      require (value <=? count reached)%uint63 else wrong_value;
      do (_, c) <- prove f k reached (small_nat value) m c;
      Ok (played, Value (small_nat value), c)
  | WinClaim line =>
      do (played, reached) <- follow moves line;
      do (index, c) <- choose f (count reached) c;
      match pick reached index with
      | Some opening => do (_, c) <- prove f k (after opening reached) 0%nat m c; Ok (played, Win, c)
      | None => reject "a choice is out of range"
      end
  | TableClaim _ => reject "this game has no tables"
  end.

Definition verify (known : list (fact statement)) (f : file) (h : header) : result (fact statement) :=
  do k <- read_k f h;
  do given <- read_given k h;
  require within_limits h else give_up "the declared counts are past the limits of this checker";
  let moves := moves_of k (table_of k given) in
  do m <- match assumed h with
          | [] => Ok Blank
          | citations =>
              assume_all (filter (fun x => has_setup k given (about x)) known) moves citations Blank
          end;
  do (played, said, c) <- prove_claim f k moves (claimed h) m (first_cursor h);
  do _ <- finish f c;
  Ok {| source := name_of f;
        about := Build_statement k given (map (numbers k) played) said;
        proved := claimed h |}.
