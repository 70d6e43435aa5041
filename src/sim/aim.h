// Where the barrel points, and where a shot starts. The muzzle is beside the head, so both begin with a cast
// from the head to the muzzle: nobody can fire through a wall that they stand against.
#pragma once

#include "sim/player.h"

typedef struct {
  Vec3 eye; // the head, or on a table the point under it at the height of a shot
  Vec3 muzzle, direction;
} Barrel;

Barrel aim_barrel(const Course *course, const Settings *settings, Vec3 head, Vec3 look);

// Returns whether there is anything in the line of fire.
bool aim_hit(const Course *course, Barrel barrel, Vec3 *hit);

typedef struct {
  Vec3 at, velocity;
  int space;
} Launch;

// A shot from a train has the train's velocity as well as its own.
Launch aim_launch(const Course *course, const Settings *settings, Barrel barrel, const Player *player);

// The level look that takes a shot across a table through a point, allowing for the muzzle's offset.
Vec3 aim_across_table(const Settings *settings, Vec3 head, Vec3 point, Vec3 otherwise);
