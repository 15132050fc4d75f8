# Each assets/locale/LANG.po is compiled to where gettext looks for it, beside the game.
CATALOGUES := $(patsubst assets/locale/%.po,$(BUILD)/share/locale/%/LC_MESSAGES/fuzzyduel.mo, \
    $(wildcard assets/locale/*.po))

game: $(CATALOGUES)

$(BUILD)/share/locale/%/LC_MESSAGES/fuzzyduel.mo: assets/locale/%.po
	@mkdir -p $(@D)
	msgfmt --check-format -o $@ $<
