# Each assets/locale/LANG.po is compiled to where gettext looks for it, beside the game.
CATALOGUES := $(patsubst assets/locale/%.po,$(BUILD)/share/locale/%/LC_MESSAGES/fuzzyduel.mo, \
    $(wildcard assets/locale/*.po))

game: $(CATALOGUES)

$(BUILD)/share/locale/%/LC_MESSAGES/fuzzyduel.mo: assets/locale/%.po
	@mkdir -p $(@D)
	msgfmt --check-format -o $@ $<

# Adds new text to each catalogue, untranslated, and drops what the game no longer shows.
.PHONY: translations
translations: packages-game
	@mkdir -p $(BUILD)
	.make/extract-text.sh > $(BUILD)/fuzzyduel.pot
	@set -e; for catalogue in assets/locale/*.po; do \
	    msgmerge --quiet --no-wrap --no-fuzzy-matching -o $(BUILD)/merged.po \
	        $$catalogue $(BUILD)/fuzzyduel.pot; \
	    msgattrib --no-obsolete --no-wrap -o $$catalogue $(BUILD)/merged.po; \
	    msgfmt --check --statistics --verbose -o /dev/null $$catalogue; done
