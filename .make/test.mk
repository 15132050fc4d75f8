# Each tests/**/test_*.c is one cmocka program, run from the project's root.
# ONLY=text keeps those whose path contains the text.
TEST_SOURCES := $(foreach file,$(call sources,tests),$(if $(filter test_%,$(notdir $(file))),$(file)))
CHOSEN_TESTS = $(foreach file,$(TEST_SOURCES),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
test_program = $(BUILD)/tests/$(subst /,-,$(patsubst tests/%.c,%,$(1)))
SANITIZE = -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
    -fno-omit-frame-pointer

$(BUILD)/support.a: $(call objects,$(call sources,tests/support))
$(BUILD)/game-support.a: $(call objects,$(call sources,tests/game/support))

# $(call link_test,SOURCE) also serves benchmarks and other programs under tests/.
define link_test
$(call test_program,$(1)): $(call objects,$(1)) \
    $(if $(filter tests/game/%,$(1)),$(BUILD)/game-support.a $(BUILD)/game.a) \
    $(BUILD)/support.a $(BUILD)/core.a | $(BUILD)/share/games/fuzzyduel
	@mkdir -p $$(@D)
	@$$(CC) $$(CFLAGS) $$(LDFLAGS) -o $$@ $$^ -lcmocka \
	    $(if $(filter tests/game/%,$(1)),$$(GAME_LIBS)) $$(CORE_LIBS)
endef
$(foreach file,$(TEST_SOURCES),$(eval $(call link_test,$(file))))

.PHONY: check check-sanitized
check: lab $(if $(filter tests/game/% tests/play/%,$(CHOSEN_TESTS)),game) \
    $(foreach file,$(CHOSEN_TESTS),$(call test_program,$(file)))
	@failed=; for program in $(filter $(BUILD)/tests/%,$^); do \
	    echo "== $$program"; $$program || failed="$$failed $$program"; done; \
	    [ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }

check-sanitized:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' check
