#include "game/job.h"

#include <SDL.h>

void job_wake_window(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void *run(void *context) {
    Job *job = context;
    job->work(job->context, &job->progress);
    atomic_store(&job->finished, true);
    job_wake_window();
    return NULL;
}

void job_start(Job *job, JobWork *work, void *context) {
    job_cancel(job);
    *job = (Job){.work = work, .context = context, .running = true};
    if (pthread_create(&job->thread, NULL, run, job) != 0) {
        fputs("fuzzyduel: cannot start a thread\n", stderr);
        exit(2);
    }
}

static void job_wait(Job *job) {
    if (job->running) {
        pthread_join(job->thread, NULL);
        job->running = false;
    }
}

bool job_collect(Job *job) {
    bool ended = job->running && atomic_load(&job->finished);
    if (ended) {
        job_wait(job);
    }
    return ended;
}

void job_cancel(Job *job) {
    atomic_store(&job->progress.stop, true);
    job_wait(job);
}
