#include "ai/fuzzy/rows.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static FuzzyModel *model;
    Error error;
    if (!model) {
        model = fuzzy_model_parse("InputVariable: a\nInputVariable: b\nOutputVariable: c\n"
                                  "defuzzifier: WeightedSum\nterm: t Constant 1\n"
                                  "RuleBlock:\nrule: if a is any then c is t\n",
                                  "engine", &error);
    }
    FuzzyRows rows;
    bool opened = model && fuzzy_rows_open(&rows, model, input_as_file(data, size), &error);
    assert(opened);
    while (fuzzy_rows_next(&rows, &error)) {
        assert(rows.count > 0);
    }
    if (rows.failed) {
        check_refusal(&error);
    }
    fuzzy_rows_close(&rows);
    return 0;
}
