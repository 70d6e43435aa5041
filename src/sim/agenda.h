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
  double start, end, slots_per_second;
} Agenda;

Agenda agenda_create(Arena *arena, int ball_count);
void agenda_set(Agenda *agenda, int ball, double due);

// Books all that fall due before `end`.
void agenda_open(Agenda *agenda, double start, double end);

// Takes the earliest appointment in the step, and returns its ball, or −1.
int agenda_take(Agenda *agenda);

// A ball that is due in a slot a little after the current one, or −1.
static inline int agenda_peek(const Agenda *agenda, int ahead) {
  int first = agenda->cursor + ahead < agenda->slot_count ? agenda->slots[agenda->cursor + ahead] : -1;
  return first < 0 ? -1 : agenda->booked.items[first].ball;
}
