// When each ball's next event falls due. Only those within the current step are kept in order.
#pragma once

#include "base/arena.h"

typedef struct {
  double *due;  // for each ball; INFINITY for never
  int *next;    // for each ball, in its slot's list
  int *slot_of; // for each ball, or −1
  int *slots;   // the step is cut into equal spans of time, each with a list in order
  int ball_count, slot_count, cursor;
  double start, end, slots_per_second;
} Agenda;

Agenda agenda_create(Arena *arena, int ball_count);
void agenda_set(Agenda *agenda, int ball, double due);

// Puts in order all that fall due before `end`.
void agenda_open(Agenda *agenda, double start, double end);

// The ball with the earliest event in the step, or −1. It stays there until it is set again.
int agenda_first(Agenda *agenda);
