# Remakes docs/pictures/ from the game itself. Each program in tests/game/pictures/ draws some.
PICTURE_SOURCES := $(call sources,tests/game/pictures)
DRAWN = $(BUILD)/pictures
$(foreach file,$(PICTURE_SOURCES),$(eval $(call link_test,$(file))))

.PHONY: screenshots
screenshots: all $(foreach file,$(PICTURE_SOURCES),$(call test_program,$(file)))
	rm -rf $(DRAWN) && mkdir -p $(DRAWN)/frames docs/pictures
	for program in $(filter $(BUILD)/tests/%,$^); do $$program $(DRAWN) || exit 1; done
	mogrify -path docs/pictures -strip +dither -colors 255 $(DRAWN)/*.png
	convert $(DRAWN)/frames/0[0-9]5.png -resize 75% -append +dither -colors 255 -unique-colors $(DRAWN)/frames/palette.gif
	convert -delay 8 $(DRAWN)/frames/*.png -resize 75% +dither -remap $(DRAWN)/frames/palette.gif \
	    -layers optimize docs/pictures/duel.gif
