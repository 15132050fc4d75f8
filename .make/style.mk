# FILES narrows these targets to some sources and headers.
FILES ?= $(sort $(shell find $(wildcard engine ai game tests) -name '*.[ch]'))
STYLE_FLAGS = $(LANGUAGE_FLAGS) $(GAME_CFLAGS) $(LAB_COMMANDS)

.PHONY: format style
format:
	@clang-format -i $(FILES)

style:
	@clang-format --dry-run --Werror $(FILES)
	@printf '%s\n' $(filter %.c,$(FILES)) | xargs -r -P "$$(nproc)" -I @ \
	    clang-tidy --quiet @ -- $(STYLE_FLAGS) -fno-caret-diagnostics
	@printf '%s\n' $(filter-out tests/%,$(filter %.c,$(FILES))) | xargs -r cppcheck --quiet \
	    -j "$$(nproc)" --std=c11 --enable=warning,performance,portability --inline-suppr \
	    --error-exitcode=1 -I. -DVERSION='"$(VERSION)"' $(LAB_COMMANDS)
