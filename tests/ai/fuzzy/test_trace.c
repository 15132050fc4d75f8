#include "ai/fuzzy/pair_math.h"
#include "ai/fuzzy/trace.h"
#include "tests/support/engines.h"
#include "tests/support/testing.h"

static const char ENGINE[] =
    "InputVariable: a\nrange: 0 1\nlock-range: true\nterm: on Ramp 0 1\n"
    "InputVariable: b\nterm: on Ramp 0 1\n"
    "InputVariable: c\nterm: on Ramp 0 1\n"
    "OutputVariable: urge\ndefuzzifier: WeightedAverage\n"
    "term: flee Constant -10\nterm: idle Constant 1\nterm: attack Constant 10\n"
    "RuleBlock:\nconjunction: Minimum\ndisjunction: Maximum\n"
    "rule: if a is on then urge is flee\n"
    "rule: if b is on then urge is idle\n"
    "rule: if c is on then urge is attack\n"
    "rule: if c is on or a is on and b is not very on then urge is idle with 0\n";

TEST(a_trace_gives_strengths_and_the_deciding_clause) {
    FuzzyModel *model = loaded_engine(ENGINE);
    FuzzyTrace *trace = fuzzy_trace_new(model);
    fuzzy_trace_run(trace, (double[]){0.7, 0.4, 0.2});
    assert_near(trace->outputs[0], -4.6 / 1.3, 1e-12);
    assert_near(trace->rules[0].concluded[0] * trace->rules[0].values[0], -7, 1e-12);
    const FuzzyRuleTrace *last = &trace->rules[3];
    assert_false(last->fired);
    assert_near(last->degrees[2], 0.84, 1e-12);
    assert_int_equal(last->deciding_node, 1);

    fuzzy_trace_run(trace, (double[]){5, 0.4, 0.2});
    assert_near(trace->inputs[0], 1, 0);
    assert_int_equal(last->deciding_node, 2);

    fuzzy_trace_run(trace, (double[]){0, 9e-7, 0});
    assert_true(isnan(trace->outputs[0]));
    fuzzy_trace_free(trace);
    fuzzy_model_free(model);
}

TEST(paired_exp_and_log_match_the_library) {
    Random random = {7};
    for (int i = 0; i < 10000; i++) {
        double x = (random_unit(&random) - 0.5) * (i % 2 ? 600 : 4);
        assert_near(pair_exp(pair_of(x))[i % 2] / exp(x), 1, 1e-13);
        assert_near(pair_log(pair_of(exp(x)))[i % 2], x, 1e-13);
    }
    assert_near(pair_exp(pair_of(0))[0], 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_gives_strengths_and_the_deciding_clause),
        cmocka_unit_test(paired_exp_and_log_match_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
