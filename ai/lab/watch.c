#include "ai/lab/watch.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, REDRAW_NANOSECONDS = 200000000 };

// A signal handler can reach nothing but static storage.
static struct {
    Progress progress;
    const char *label;
    bool drawing;
    pthread_t painter;
    sem_t finished;
} watch;

static void ask_to_stop(int signal_number) {
    (void)signal_number;
    atomic_store(&watch.progress.stop, true);
}

static bool finished_soon(void) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += REDRAW_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    return sem_timedwait(&watch.finished, &until) == 0;
}

static void *paint(void *unused) {
    (void)unused;
    while (!finished_soon()) {
        double total = (double)atomic_load(&watch.progress.total);
        double part = total > 0 ? (double)atomic_load(&watch.progress.done) / total : 0;
        char bar[BAR_WIDTH + 1] = "";
        for (int i = 0; i < BAR_WIDTH; i++) {
            bar[i] = i < part * BAR_WIDTH ? '#' : '.';
        }
        fprintf(stderr, "%s [%s] %3.0f%%\033[K\r", watch.label, bar, 100 * part);
    }
    fputs("\033[K", stderr);
    return NULL;
}

Progress *watch_begin(const char *label) {
    watch.label = label;
    atomic_store(&watch.progress.done, 0);
    atomic_store(&watch.progress.total, 0);
    // A second Ctrl+C ends the program at once.
    sigaction(SIGINT,
              &(struct sigaction){.sa_handler = ask_to_stop, .sa_flags = SA_RESETHAND | SA_RESTART},
              NULL);
    sem_init(&watch.finished, 0, 0);
    watch.drawing = isatty(STDERR_FILENO) && pthread_create(&watch.painter, NULL, paint, NULL) == 0;
    return &watch.progress;
}

bool watch_end(void) {
    if (watch.drawing) {
        sem_post(&watch.finished);
        pthread_join(watch.painter, NULL);
    }
    sem_destroy(&watch.finished);
    signal(SIGINT, SIG_DFL);
    return progress_stopped(&watch.progress);
}
