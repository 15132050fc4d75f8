# Each tests/fuzz/*.c is a libFuzzer target. `make fuzz` runs each for FUZZ_SECONDS, and keeps what
# it learns in build/fuzz/corpus/. `make fuzz-quick` is a short seeded pass. ONLY=name picks one.
# An input that fails is saved as build/fuzz/NAME-crash-*; give it to build/fuzz/tests/fuzz-NAME.
FUZZ_SECONDS ?= 600
FUZZ_SOURCES := $(call sources,tests/fuzz)
FUZZERS = $(foreach name,$(basename $(notdir $(FUZZ_SOURCES))),$(if $(findstring $(or $(ONLY),$(name)),$(name)),$(name)))
FUZZ_BUILD = $(BUILD)/fuzz

.PHONY: fuzz fuzz-quick fuzzers
fuzz: FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) $(FUZZ_BUILD)/corpus/$$name
fuzz-quick: FUZZ_FLAGS = -seed=1 -runs=3000
fuzz fuzz-quick: fuzzers
	@for name in $(FUZZERS); do \
	    mkdir -p $(FUZZ_BUILD)/corpus/$$name && \
	    bash tests/fuzz/seed.sh $$name $(FUZZ_BUILD)/seeds/$$name $(BUILD)/fuzzyduel-lab || exit 1; \
	    $(FUZZ_BUILD)/tests/fuzz-$$name -timeout=30 -artifact_prefix=$(FUZZ_BUILD)/$$name- \
	        $(FUZZ_FLAGS) $(FUZZ_BUILD)/seeds/$$name 2>$(FUZZ_BUILD)/$$name.log || \
	        { tail -n 60 $(FUZZ_BUILD)/$$name.log; exit 1; }; \
	    echo "$$name: $$(tail -n 1 $(FUZZ_BUILD)/$$name.log)"; done

fuzzers: packages-fuzz
	@$(MAKE) $(IN_PARALLEL) lab
	@$(MAKE) $(IN_PARALLEL) BUILD=$(FUZZ_BUILD) CC=clang WERROR= LDFLAGS=-fsanitize=fuzzer \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(FUZZERS:%=$(FUZZ_BUILD)/tests/fuzz-%)

$(BUILD)/tests/fuzz-%: $(BUILD)/objects/tests/fuzz/%.o $(BUILD)/core.a | $(BUILD)/share/games/fuzzyduel
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CORE_LIBS)
