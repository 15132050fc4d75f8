# Each tests/bench/*.sh times one part. BUILD names the folder of the programs.
BENCH_SCRIPTS = $(foreach file,$(wildcard tests/bench/*.sh),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
BENCH_SOURCES := $(call sources,tests/bench tests/game/bench)
$(foreach file,$(BENCH_SOURCES),$(eval $(call link_test,$(file))))

.PHONY: bench
bench: packages-bench
	@$(MAKE) $(IN_PARALLEL) all $(foreach file,$(BENCH_SOURCES),$(call test_program,$(file)))
	@for script in $(BENCH_SCRIPTS); do BUILD=$(BUILD) bash $$script || exit 1; echo; done
