#include "ai/utility/heights.h"

#include "engine/io/memory.h"

#include <math.h>

Heights heights_new(const Curve *curve, const FactReader *reader) {
    static const Move lead_cards[] = {GUARD, COUNTER, RECOVERY, ATTACK};
    const FactLookup *lookup = &reader->value;
    Heights heights = {0};
    if (reader->divisor.fact != NO_FACT) {
        return heights;
    }
    FactKind kind = fact_kind(lookup->fact);
    heights.size = lookup->size;
    if (kind >= FACT_GUARD_LEAD && kind <= FACT_ATTACK_LEAD) {
        heights = (Heights){.size = 2 * TABLED_LEAD,
                            .of_lead = true,
                            .foes = fact_is_foes(lookup->fact),
                            .card = lead_cards[kind - FACT_GUARD_LEAD]};
    }
    heights.table = heights.size ? memory_zeroed(heights.size, sizeof *heights.table) : NULL;
    for (int i = 0; i < (int)heights.size; i++) {
        double x = heights.of_lead ? i - TABLED_LEAD - 0.5 : lookup->table[i];
        heights.table[i] = fmax(0, curve_at(curve, x)); // rounding can dip a hair under 0
    }
    return heights;
}
