# Remakes docs/pictures/ from the game itself. Each program in tests/game/pictures/ draws some.
PICTURE_SOURCES := $(call sources,tests/game/pictures)
PICTURE_PROGRAMS = $(foreach file,$(PICTURE_SOURCES),$(call test_program,$(file)))
DRAWN = $(BUILD)/pictures
$(foreach file,$(PICTURE_SOURCES),$(eval $(call link_test,$(file))))

.PHONY: screenshots
screenshots: packages-screenshots
	@$(MAKE) $(IN_PARALLEL) all $(PICTURE_PROGRAMS)
	rm -rf $(DRAWN) && mkdir -p $(DRAWN)/frames docs/pictures
	for program in $(PICTURE_PROGRAMS); do $$program $(DRAWN) || exit 1; done
	mogrify -path docs/pictures -strip +dither -colors 255 $(DRAWN)/*.png
	convert $(DRAWN)/frames/0[0-9]5.png -resize 75% -append +dither -colors 255 -unique-colors $(DRAWN)/frames/palette.gif
	convert -delay 8 $(DRAWN)/frames/*.png -resize 75% +dither -remap $(DRAWN)/frames/palette.gif \
	    -layers optimize docs/pictures/duel.gif
