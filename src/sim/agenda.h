// When each ball's next event falls due. Only those within the current step are put in order: first roughly,
// into equal slots of time, and then exactly, one slot at a time.
#pragma once

#include "base/array.h"

// It is void if the ball has been given another time since.
typedef struct {
  double due;
  int ball;
  int next; // in its slot, or −1
} Appointment;

typedef struct {
  Arena *arena;
  double *due;                        // for each ball; INFINITY for never
  int *slots;                         // each one's first appointment, or −1
  ARRAY(Appointment) booked, current; // the second is a heap, of the slot at the cursor
  int ball_count, slot_count, cursor;
  int scout, foreseen; // the slot and the appointment that agenda_foresee has got to
  double start, end, slots_per_second;
} Agenda;

Agenda agenda_create(Arena *arena, int ball_count);
void agenda_set(Agenda *agenda, int ball, double due);

// Books all that fall due before `end`.
void agenda_open(Agenda *agenda, double start, double end);

// Takes the earliest appointment in the step, and returns its ball, or −1.
int agenda_take(Agenda *agenda);

// The appointments come from all over memory, so their balls are worth fetching early. This gives each ball
// once, a few slots before it is due, and then −1 until the cursor has moved on.
static inline int agenda_foresee(Agenda *agenda) {
  constexpr int SLOTS_AHEAD = 4;
  while (agenda->foreseen < 0) {
    if (agenda->scout >= agenda->cursor + SLOTS_AHEAD || agenda->scout + 1 >= agenda->slot_count) return -1;
    agenda->foreseen = agenda->slots[++agenda->scout];
  }
  const Appointment *appointment = &agenda->booked.items[agenda->foreseen];
  agenda->foreseen = appointment->next;
  return appointment->ball;
}
