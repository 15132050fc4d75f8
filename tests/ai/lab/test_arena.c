#include "tests/support/testing.h"

static int battles_in(json_t *line) {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    double score = 0;
    assert_int_equal(json_unpack(line, "{si si si sF}", "wins", &wins, "losses", &losses, "draws",
                                 &draws, "score", &score),
                     0);
    assert_near(score * (wins + losses + draws), wins + draws / 2.0, 1e-3);
    return wins + losses + draws;
}

TEST(each_pair_has_a_line) {
    json_t *lines = parse_json_lines(
        RUN_LAB(NULL, "arena", "random", "utility", "flexible", "--battles", "301", "--json").out);
    static const char *const pairs[][2] = {
        {"random", "utility"}, {"random", "flexible"}, {"utility", "flexible"}};
    assert_int_equal(json_array_size(lines), COUNT_OF(pairs));
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        json_t *line = json_array_get(lines, i);
        assert_string_equal(json_string_value(json_object_get(line, "a")), pairs[i][0]);
        assert_string_equal(json_string_value(json_object_get(line, "b")), pairs[i][1]);
        assert_int_equal(battles_in(line), 301);
    }
    json_decref(lines);
}

TEST(the_cross_table_is_ranked_by_mean_score) {
    const char *out =
        RUN_LAB(NULL, "arena", "random", "flexible", "decisive", "--battles", "20000").out;
    assert_contains(out, "  1 decisive  0.7");
    assert_contains(out, "  2 flexible  0.65");
    assert_contains(out, "  3 random    0.1");
    assert_contains(strstr(out, "  2 flexible"), "      -  0.88");
    assert_contains(strstr(out, "Moves"), "random      20.0%");
}

TEST(an_interrupt_gives_the_battles_so_far) {
    // The bot interrupts the lab, its parent, once it has been asked a hundred times.
    const char *bot = "exec:n=0; while read -r line; do n=$((n + 1)); "
                      "[ $n = 100 ] && kill -INT $PPID; echo '{\"move\":\"attack\"}'; done";
    Ran ran = RUN_LAB(NULL, "arena", bot, "flexible", "--battles", "1000000000", "--json");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "Interrupted");
    json_t *lines = parse_json_lines(ran.out);
    assert_true(battles_in(json_array_get(lines, 0)) > 1);
    json_decref(lines);
}

TEST(bad_options_are_named) {
    const char *const cases[][3] = {
        {"--battles", "0", "--battles is \"0\""},
        {"--threads", "-1", "--threads is \"-1\""},
        {"--record", "", "--record is empty"},
        {"--record", scratch_file("plain", ""), "cannot write the replay"},
        {"nobody", "random", "unknown opponent \"nobody\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = RUN_LAB(NULL, "arena", "random", "random", cases[i][0], cases[i][1]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_has_a_line),
        cmocka_unit_test(the_cross_table_is_ranked_by_mean_score),
        cmocka_unit_test(an_interrupt_gives_the_battles_so_far),
        cmocka_unit_test(bad_options_are_named),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
