#include "sim/agenda.h"

#include <math.h>
#include <string.h>

#include "base/maths.h"

Agenda agenda_create(Arena *arena, int ball_count) {
  Agenda agenda = {arena, ARENA_NEW(arena, double, ball_count), .ball_count = ball_count,
                   .slot_count = ball_count / 4 + 1};
  agenda.slots = ARENA_NEW(arena, int, agenda.slot_count);
  for (int i = 0; i < agenda.slot_count; i++) agenda.slots[i] = -1;
  for (int i = 0; i < ball_count; i++) agenda.due[i] = INFINITY;
  return agenda;
}

static inline void push(Agenda *agenda, Appointment appointment) {
  ARRAY_PUSH(agenda->arena, &agenda->current, appointment);
  Appointment *heap = agenda->current.items;
  int at = agenda->current.count - 1;
  for (; at > 0 && appointment.due < heap[(at - 1) / 2].due; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = appointment;
}

static inline Appointment pop(Agenda *agenda) {
  Appointment *heap = agenda->current.items, first = heap[0], last = heap[--agenda->current.count];
  int at = 0;
  for (int child = 1; child < agenda->current.count; child = 2 * at + 1) {
    child += heap[child + 1].due < heap[child].due;
    if (last.due <= heap[child].due) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return first;
}

static inline void book(Agenda *agenda, int ball) {
  double due = agenda->due[ball];
  int slot = (int)clamp((due - agenda->start) * agenda->slots_per_second, 0, agenda->slot_count - 1);
  if (slot <= agenda->cursor) {
    push(agenda, (Appointment){due, ball, -1});
    return;
  }
  ARRAY_PUSH(agenda->arena, &agenda->booked, (Appointment){due, ball, agenda->slots[slot]});
  agenda->slots[slot] = agenda->booked.count - 1;
}

void agenda_set(Agenda *agenda, int ball, double due) {
  agenda->due[ball] = due;
  if (due < agenda->end) book(agenda, ball);
}

void agenda_open(Agenda *agenda, double start, double end) {
  agenda->start = start;
  agenda->end = end;
  agenda->cursor = agenda->scout = agenda->foreseen = -1;
  agenda->booked.count = 0;
  agenda->slots_per_second = agenda->slot_count / (end - start);
  // Which balls are due is a coin toss, so they are first listed without a branch.
  constexpr int BATCH = 256;
  int due[BATCH];
  memset(due, 0, sizeof(int) * (size_t)int_min(agenda->ball_count, BATCH));
  for (int first = 0; first < agenda->ball_count; first += BATCH) {
    int count = 0;
    for (int ball = first; ball < int_min(first + BATCH, agenda->ball_count); ball++) {
      due[count] = ball;
      count += agenda->due[ball] < end;
    }
    for (int i = 0; i < count; i++) book(agenda, due[i]);
  }
}

int agenda_take(Agenda *agenda) {
  for (;;) {
    while (agenda->current.count) {
      Appointment first = pop(agenda);
      if (agenda->due[first.ball] == first.due) return first.ball;
    }
    if (++agenda->cursor == agenda->slot_count) break;
    for (int at = agenda->slots[agenda->cursor]; at >= 0; at = agenda->booked.items[at].next)
      push(agenda, agenda->booked.items[at]);
    agenda->slots[agenda->cursor] = -1;
  }
  agenda->end = -INFINITY;
  return -1;
}
