// From the player's hands to their look, and to the simulation's Input.
#pragma once

#include "app/bindings.h"
#include "game/screen.h"

typedef struct {
  Vec3 look;
  bool from_above;    // the pointer aims, and the walk goes by the screen's own sides
  bool lends_mouse;   // to a panel; the right button then looks around
  bool is_blocked;    // a field is being typed in
  bool pointer_aims;  // from when it moves, until a key or a stick does
  double aiming_time; // for which an aiming key has been held
  // Presses wait here for a step, so that none is lost between two.
  int shots;
  bool jump, use, throw_switch, rerail;
  Vec3 cab_side; // of the train that is ridden, in the last frame
  double cab_climb;
} Controls;

void controls_press(Controls *controls, Press press, const Settings *settings);
void controls_move_mouse(Controls *controls, const SDL_MouseMotionEvent *motion, const Settings *settings);

// Once a frame: by the aiming keys and the right stick.
void controls_turn(Controls *controls, const Pad *pad, const Settings *settings, double seconds);
// From above, turns to the pointer. `view` is that of the last frame.
void controls_follow_pointer(Controls *controls, SDL_Point pointer, const View *view, const Play *play);
// A rider's view goes round curves and over hills with the car.
void controls_turn_with_train(Controls *controls, const Play *play);

Input controls_input(Controls *controls, const Pad *pad, const Settings *settings, bool flies);
