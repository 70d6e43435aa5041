// Moves the trains and works the switches. All the bogies of a train go the same distance, each by its own ray.
#pragma once

#include "sim/bogie.h"

typedef struct {
  int train;       // the one that the player rides, or NO_TRAIN
  double throttle; // −1 to 1
  bool brake;
} Driving;

// Puts a train where its level starts it.
void train_place(Course *course, Train *train);

// After machinery_step, and before the movers are placed. `now` is when the step starts.
void trains_step(Course *course, Driving driving, double now, const Listener *listener);

// The first switch on the way ahead of a train, or else the nearest to a point; or −1.
int trains_choose_switch(const Course *course, int train, Vec3 point);

// cars.c: gives each car's part its motion, from where it was to where its bogies now are. With
// `at_once` it is put there, and has no motion.
void cars_follow_bogies(Course *course, const Train *train, double now, bool at_once);
