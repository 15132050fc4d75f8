#include "ai/lab/operand.h"

Opponent *lab_opponent(Lab *lab, const char *operand) {
    return opponent_load(operand, &lab->rules, &lab->error);
}
