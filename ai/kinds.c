#include "ai/kinds.h"

const OpponentKind *const OPPONENT_KINDS[MAX_KINDS] = {
    &random_kind,
};
