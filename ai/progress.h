// How long work reports to, and is stopped by, another thread or a signal handler.
#pragma once
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool stop;         // set by the watcher; the work ends within a few milliseconds
    atomic_llong done, total; // set by the work, in units of its own
} Progress;

// Work accepts a NULL Progress.
static inline bool progress_stopped(const Progress *progress) {
    return progress && atomic_load_explicit(&progress->stop, memory_order_relaxed);
}
