#include "base/workers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/maths.h"

struct Workers {
  Arena arena;
  pthread_t threads[WORKERS_MOST];
  int count;
  atomic_int last_id, next_job;

  pthread_mutex_t lock; // guards all below
  pthread_cond_t posted, finished;
  WorkersJob *job;
  void *context;
  int jobs, busy;
  bool closing;
};

static void drain(Workers *workers, int worker) {
  for (int job; (job = atomic_fetch_add(&workers->next_job, 1)) < workers->jobs;)
    workers->job(workers->context, job, worker);
}

static void *serve(void *pool) {
  Workers *workers = pool;
  int worker = atomic_fetch_add(&workers->last_id, 1) + 1;
  pthread_mutex_lock(&workers->lock);
  while (!workers->closing) {
    if (workers->next_job >= workers->jobs) {
      pthread_cond_wait(&workers->posted, &workers->lock);
      continue;
    }
    workers->busy++;
    pthread_mutex_unlock(&workers->lock);
    drain(workers, worker);
    pthread_mutex_lock(&workers->lock);
    if (--workers->busy == 0) pthread_cond_signal(&workers->finished);
  }
  pthread_mutex_unlock(&workers->lock);
  return nullptr;
}

Workers *workers_create(int count) {
  Arena arena = {};
  Workers *workers = ARENA_NEW(&arena, Workers, 1);
  workers->arena = arena;
  pthread_mutex_init(&workers->lock, nullptr);
  pthread_cond_init(&workers->posted, nullptr);
  pthread_cond_init(&workers->finished, nullptr);
  int wanted = int_min(count ? count : (int)sysconf(_SC_NPROCESSORS_ONLN), WORKERS_MOST);
  workers->count = 1;
  while (workers->count < wanted &&
         pthread_create(&workers->threads[workers->count], nullptr, serve, workers) == 0)
    workers->count++;
  return workers;
}

void workers_destroy(Workers *workers) {
  pthread_mutex_lock(&workers->lock);
  workers->closing = true;
  pthread_cond_broadcast(&workers->posted);
  pthread_mutex_unlock(&workers->lock);
  for (int i = 1; i < workers->count; i++) pthread_join(workers->threads[i], nullptr);
  pthread_cond_destroy(&workers->finished);
  pthread_cond_destroy(&workers->posted);
  pthread_mutex_destroy(&workers->lock);
  Arena arena = workers->arena;
  arena_free(&arena);
}

int workers_count(const Workers *workers) { return workers->count; }

void workers_run(Workers *workers, int jobs, WorkersJob *job, void *context) {
  pthread_mutex_lock(&workers->lock);
  workers->job = job;
  workers->context = context;
  workers->jobs = jobs;
  workers->next_job = 0;
  if (jobs > 1) pthread_cond_broadcast(&workers->posted);
  pthread_mutex_unlock(&workers->lock);

  drain(workers, 0);

  pthread_mutex_lock(&workers->lock);
  while (workers->busy) pthread_cond_wait(&workers->finished, &workers->lock);
  pthread_mutex_unlock(&workers->lock);
}
