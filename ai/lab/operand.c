#include "ai/lab/operand.h"

#include "ai/lab/bot.h"

#include <string.h>

Opponent *lab_opponent(Lab *lab, const char *operand) {
    if (strncmp(operand, BOT_PREFIX, strlen(BOT_PREFIX)) != 0) {
        return opponent_load(operand, &lab->rules, &lab->error);
    }
    double patience = 5;
    return lab_number(lab, "timeout", 0.01, 86400, &patience)
               ? bot_opponent(operand, &lab->rules, patience)
               : NULL;
}
