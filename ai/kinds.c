#include "ai/kinds.h"

#include "ai/search/oracle.h"
#include "ai/search/reader.h"

const OpponentKind *const OPPONENT_KINDS[MAX_KINDS] = {
    &random_kind,
    &oracle_kind,
    &reader_kind,
};
