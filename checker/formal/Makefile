# `make` checks the proofs and builds build/gamecert-verified. It needs Coq 8.16 and OCaml:
#   apt-get install make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev

# Each file comes after those that it imports.
SPEC := Game Statement
PROGRAM := Input Header Choices Sets Memory Rules Kernel Verify Run
PROOFS := SetFacts Values Splitting Positions KernelSound VerifySound RunSound Exclusive Theorems

COQC := coqc -q -noglob -Q build Gamecert
compiled = $(patsubst %,build/%.vo,$(1))
vpath %.v spec program proofs

.PHONY: all clean
.DELETE_ON_ERROR:
.NOTPARALLEL:

all: build/assumptions.txt build/gamecert-verified

# An axiom, a proof that was skipped or a check that was turned off would be listed here.
build/assumptions.txt: Assumptions.v assumptions.txt build/Theorems.vo
	$(COQC) -o build/Assumptions.vo $< > $@.full
	sed '/^Axioms:$$/d; s/ : .*//' $@.full | LC_ALL=C sort > $@
	grep -v '^#' assumptions.txt | diff - $@

build/gamecert-verified: build/checker.ml driver.ml
	cp driver.ml build/
	cd build && ocamlfind ocamlopt -package coq-core.kernel,unix -thread -rectypes -linkpkg \
	  -inline 200 -w -a checker.mli checker.ml -w +a-4-9-40-41-42-70 driver.ml -o gamecert-verified

build/checker.ml: Extract.v $(call compiled,$(SPEC) $(PROGRAM))
	$(COQC) -o build/Extract.vo $<

build/%.vo: %.v
	@mkdir -p build
	$(COQC) -o $@ $<

# A file is compiled again whenever one before it was.
previous :=
$(foreach name,$(SPEC) $(PROGRAM) $(PROOFS),\
  $(eval build/$(name).vo: $(previous))$(eval previous := build/$(name).vo))

clean:
	rm -rf build
