# `make` checks the proofs and builds build/gamecert-verified. It needs Coq 8.16 and OCaml:
#   apt-get install make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev

SOURCES := $(filter-out build/%,$(wildcard *.v */*.v */*/*.v))
DRIVER := words.ml section_words.ml driver.ml
COQC := coqc -q -noglob -Q build Gamecert
OCAMLOPT := ocamlfind ocamlopt -package coq-core.vm,unix -linkpkg -inline 200
vpath %.v $(sort $(dir $(SOURCES)))

.PHONY: all test clean
.DELETE_ON_ERROR:

all: build/assumptions.txt build/gamecert-verified

test: $(patsubst tests/%.v,build/%.vo,$(wildcard tests/*.v))

# An axiom, a proof that was skipped or a check that was turned off would be listed here.
build/assumptions.txt: build/Assumptions.vo assumptions.txt
	sed '/^Axioms:$$/d; s/ : .*//' build/Assumptions.out | LC_ALL=C sort > $@
	grep -v '^#' assumptions.txt | diff - $@

# Coq's integers are compiled from the source that Coq installs. Its own build of them cannot be
# inlined, which would make each operation on a word a call.
build/gamecert-verified: build/Extract.vo $(DRIVER)
	cp "$$(ocamlfind query coq-core.kernel)/uint63.ml" $(DRIVER) build/
	cd build && $(OCAMLOPT) -w -a uint63.ml checker.mli checker.ml \
	  -w +a-4-9-40-41-42-44-45-70 $(DRIVER) -o gamecert-verified

build/%.vo: %.v
	@mkdir -p build
	$(COQC) -o $@ $< > build/$*.out

# A file is compiled after those that it imports.
imports = $(shell sed -n 's/^From Gamecert Require Import \(.*\)\.$$/\1/p' $(1))
compiled = $(patsubst %,build/%.vo,$(basename $(notdir $(1))))
$(foreach file,$(SOURCES),$(eval $(call compiled,$(file)): $(call compiled,$(call imports,$(file)))))

clean:
	rm -rf build
