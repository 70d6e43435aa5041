#include "sim/agenda.h"

#include <math.h>

#include "base/maths.h"

Agenda agenda_create(Arena *arena, int ball_count) {
  Agenda agenda = {ARENA_NEW(arena, double, ball_count), ARENA_NEW(arena, int, ball_count),
                   ARENA_NEW(arena, int, ball_count), .ball_count = ball_count,
                   .slot_count = ball_count / 4 + 1};
  agenda.slots = ARENA_NEW(arena, int, agenda.slot_count);
  for (int i = 0; i < agenda.slot_count; i++) agenda.slots[i] = -1;
  for (int i = 0; i < ball_count; i++) {
    agenda.due[i] = INFINITY;
    agenda.slot_of[i] = -1;
  }
  return agenda;
}

// A newcomer goes before those of the same time, so that thousands due at once cost no more each than one.
static inline void insert(Agenda *agenda, int ball) {
  double due = agenda->due[ball];
  int slot =
      (int)clamp((due - agenda->start) * agenda->slots_per_second, agenda->cursor, agenda->slot_count - 1);
  int *link = &agenda->slots[slot];
  while (*link >= 0 && agenda->due[*link] < due) link = &agenda->next[*link];
  agenda->next[ball] = *link;
  agenda->slot_of[ball] = slot;
  *link = ball;
}

void agenda_set(Agenda *agenda, int ball, double due) {
  if (agenda->slot_of[ball] >= 0) {
    int *link = &agenda->slots[agenda->slot_of[ball]];
    while (*link != ball) link = &agenda->next[*link];
    *link = agenda->next[ball];
    agenda->slot_of[ball] = -1;
  }
  agenda->due[ball] = due;
  if (due < agenda->end) insert(agenda, ball);
}

void agenda_open(Agenda *agenda, double start, double end) {
  agenda->start = start;
  agenda->end = end;
  agenda->cursor = 0;
  agenda->slots_per_second = agenda->slot_count / (end - start);
  // Which balls are due is a coin toss, so they are first listed without a branch.
  enum { BATCH = 256 };
  for (int first = 0; first < agenda->ball_count; first += BATCH) {
    int due[BATCH], count = 0;
    for (int ball = first; ball < int_min(first + BATCH, agenda->ball_count); ball++) {
      due[count] = ball;
      count += agenda->due[ball] < end;
    }
    for (int i = 0; i < count; i++) insert(agenda, due[i]);
  }
}

int agenda_first(Agenda *agenda) {
  for (; agenda->cursor < agenda->slot_count; agenda->cursor++)
    if (agenda->slots[agenda->cursor] >= 0) return agenda->slots[agenda->cursor];
  agenda->end = -INFINITY;
  return -1;
}
