// A pool of threads that share out numbered jobs. The caller is worker 0, and works too.
#pragma once

constexpr int WORKERS_MOST = 64;

typedef struct Workers Workers;

// `worker` is below workers_count() and runs one job at a time, so it can index scratch memory.
typedef void WorkersJob(void *context, int job, int worker);

// 0 asks for one worker a core. If the system refuses a thread, the pool is that much smaller.
Workers *workers_create(int count);
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);

// Returns when all the jobs are done.
void workers_run(Workers *workers, int jobs, WorkersJob *job, void *context);
