// The player aboard a train: getting on and off, and being carried.
#pragma once

#include "sim/player.h"

// Boards the train within reach, or steps down from the one that is ridden.
void rider_board_or_leave(Player *player, const Course *course);

// Stands in for player_step while riding. After the trains have moved.
void rider_step(Player *player, const Course *course);

// For a player who starts aboard: at the level's `look_at`, or ahead if it has no walking player.
Vec3 rider_first_look(const Player *player, const Course *course);
