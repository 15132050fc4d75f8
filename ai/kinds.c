#include "ai/kinds.h"

#include "ai/personality/personality.h"
#include "ai/search/oracle.h"
#include "ai/search/reader.h"
#include "ai/utility/utility.h"

const OpponentKind *const OPPONENT_KINDS[MAX_KINDS] = {
    &fuzzy_kind, &utility_kind, &random_kind, &oracle_kind, &reader_kind,
};
