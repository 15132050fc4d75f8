// `outcomes`, and through it what every command shares: positions, options and errors.
#include "tests/support/testing.h"

#define MOVES "\"moves\":{\"me\":\"attack\",\"foe\":\"buff\"}"

static void assert_refused(Ran ran, const char *message) {
    assert_int_equal(ran.status, 2);
    assert_contains(ran.err, message);
}

static void assert_position_refused(const char *fields, const char *message) {
    char *input = scratch_format("{" MOVES "}\n\n{%s," MOVES "}\n", fields);
    Ran ran = RUN_LAB(input, "outcomes", "-", "--json");
    assert_refused(ran, message);
    assert_contains(ran.err, "<stdin>:3: ");
    assert_contains(ran.out, "\"life\":225");
}

TEST(what_is_left_out_has_its_opening_value) {
    Ran clean = RUN_LAB("{\"foe\":{\"life\":40}," MOVES "}", "outcomes", "-", "--json");
    Ran messy = RUN_LAB("\xEF\xBB\xBF\r\n\t{\"Foe\":{\"LIFE\":40.0},\"moves\":{\"me\":\"Attack\","
                        "\"foe\":\"BUFF\"}}\r\n",
                        "outcomes", "--json", "-");
    assert_string_equal(clean.out, "{\"outcomes\":[{\"odds\":1.0,\"end\":{\"winner\":\"me\",\"by\":"
                                   "\"knockout\",\"life\":{\"me\":270,\"foe\":0}}}]}\n");
    assert_string_equal(messy.out, clean.out);
}

TEST(an_impossible_position_is_named) {
    assert_position_refused("\"me\":{\"lfie\":3}", "\"lfie\"; did you mean \"life\"");
    assert_position_refused("\"me\":{\"life\":271}",
                            "me.life is 271; it must be a whole number from 1 to 270");
    assert_position_refused("\"me\":{\"life\":\"9\"}", "me.life is \"9\"");
    assert_position_refused("\"turn\":2.5", "turn is 2.5");
    assert_position_refused("\"turn\":1,\"turn\":2", "duplicate");
    assert_position_refused("\"flag\":0", "flag is 0; it must be one of \"me\", \"foe\"");
    assert_position_refused("\"foe\":{\"levels\":{\"guard\":100}}", "foe.levels.guard is 100");
    assert_position_refused("\"foe\":{\"buffs\":[4]}", "foe.buffs is 4");
    assert_position_refused("\"foe\":{\"buffs\":[2,2]}", "foe.buffs has 2 twice");
    assert_refused(RUN_LAB("{}", "outcomes", "-"), "\"moves\" is missing");
    assert_refused(RUN_LAB("\n", "outcomes", "-"), "there is no position");
}

TEST(other_rules_apply) {
    const char *rules = scratch_file("rules.ini", "[duel]\npower = 100\n");
    assert_contains(RUN_LAB("{" MOVES "}", "outcomes", "-", "--rules", rules).out,
                    "I attacked for 105.");
}

TEST(bad_usage_says_what_would_be_right) {
    assert_refused(RUN_LAB(NULL, "outcoems"), "did you mean \"outcomes\"");
    assert_refused(RUN_LAB(NULL, "outcomes"), "usage: fuzzyduel-lab outcomes FILE");
    assert_refused(RUN_LAB(NULL, "outcomes", "-", "--jsno"), "did you mean \"json\"");
    assert_refused(RUN_LAB(NULL, "outcomes", "-", "--seed", "x"), "--seed is \"x\"");
    assert_refused(RUN_LAB(NULL, "outcomes", "no such file"), "no such file: cannot open it");
    assert_contains(RUN_LAB(NULL, "outcomes", "--help").out, "--rules FILE");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_has_its_opening_value),
        cmocka_unit_test(an_impossible_position_is_named),
        cmocka_unit_test(other_rules_apply),
        cmocka_unit_test(bad_usage_says_what_would_be_right),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
