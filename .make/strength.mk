# Measures the shipped opponents against each other, which orders the ladder.
STRENGTH_BATTLES ?= 2000

.PHONY: strength
strength: lab
	@bash .make/strength.sh $(BUILD)/fuzzyduel-lab $(STRENGTH_BATTLES)
