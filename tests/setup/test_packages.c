// The package installer, on a PATH where dpkg-query, apt-get, sudo and id are stand-ins.
#include "tests/support/testing.h"

#include <sys/stat.h>
#include <unistd.h>

static void stand_in(const char *name, const char *body) {
    const char *script = scratch_keep(memory_format("#!/bin/sh\n%s\n", body));
    assert_int_equal(chmod(scratch_file(name, script), 0755), 0);
}

static int new_machine(void **state) {
    int failed = scratch_setup(state);
    stand_in("dpkg-query", "echo 'installed gcc c-compiler'; echo 'config-files xvfb '\n"
                           "echo 'installed pkgconf pkg-config (= 1.8), other'");
    stand_in("apt-get", "echo \"RAN apt-get $*\"");
    stand_in("sudo", "echo RAN sudo; exec \"$@\"");
    stand_in("id", "echo 0");
    stand_in("sed", "exec /bin/sed \"$@\"");
    stand_in("tr", "exec /usr/bin/tr \"$@\"");
    stand_in("env", "exec /usr/bin/env \"$@\"");
    return failed;
}

// With `typed`, it runs on a terminal.
static Ran install(const char *packages, const char *typed) {
    setenv("STAND_INS", scratch_path(""), 1);
    setenv("SHELL", "/bin/sh", 1);
    const char *command = scratch_keep(
        memory_format("PATH=$STAND_INS /bin/sh .make/install-packages.sh %s", packages));
    return typed
               ? run_program(typed, (const char *[]){"script", "-qec", command, "/dev/null", NULL})
               : run_program("", (const char *[]){"sh", "-c", command, NULL});
}

TEST(nothing_happens_when_nothing_is_missing) {
    Ran ran = install("gcc pkg-config", NULL);
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out, "");
}

TEST(only_missing_packages_are_announced_and_installed) {
    Ran ran = install("gcc xvfb pkg", NULL);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "  xvfb pkg\nRAN apt-get");
    assert_contains(ran.out, " install xvfb pkg\n");
    assert_null(strstr(ran.out, "sudo"));
}

TEST(a_terminal_is_asked_first) {
    Ran refused = install("xvfb", "n\n");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.out, "[Y/n]");
    assert_null(strstr(refused.out, "RAN"));
    Ran agreed = install("xvfb", "\n");
    assert_int_equal(agreed.status, 0);
    assert_contains(agreed.out, "RAN apt-get");
}

TEST(other_users_go_through_sudo_or_are_told_what_to_run) {
    stand_in("id", "echo 1000");
    assert_contains(install("xvfb", NULL).out, "RAN sudo\nRAN apt-get");
    assert_int_equal(unlink(scratch_path("sudo")), 0);
    Ran ran = install("xvfb", NULL);
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "apt-get install xvfb");
}

TEST(a_failed_install_stops_the_build) {
    stand_in("apt-get", "exit 100");
    assert_int_equal(install("xvfb", NULL).status, 1);
}

TEST(other_systems_get_the_list_and_go_on) {
    assert_int_equal(unlink(scratch_path("apt-get")), 0);
    Ran ran = install("gcc xvfb", NULL);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "gcc xvfb");
}

#define ON_NEW_MACHINE(test) cmocka_unit_test_setup_teardown(test, new_machine, scratch_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_NEW_MACHINE(nothing_happens_when_nothing_is_missing),
        ON_NEW_MACHINE(only_missing_packages_are_announced_and_installed),
        ON_NEW_MACHINE(a_terminal_is_asked_first),
        ON_NEW_MACHINE(other_users_go_through_sudo_or_are_told_what_to_run),
        ON_NEW_MACHINE(a_failed_install_stops_the_build),
        ON_NEW_MACHINE(other_systems_get_the_list_and_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
