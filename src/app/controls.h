// From the keyboard and mouse to the simulation's Input, and to the few commands around it.
#pragma once

#include "app/window.h"
#include "game/screen.h"

typedef enum {
  COMMAND_NONE,
  COMMAND_QUIT,
  COMMAND_RESTART,
  COMMAND_CONTINUE,
  COMMAND_NEXT,
  COMMAND_PREVIOUS
} Command;

typedef struct {
  Showing showing;
  Vec3 look;
  bool mouse_freed, paused;
  bool lends_mouse;   // to a panel; the right button then looks around
  bool is_blocked;    // the pointer is over that panel, or it is being typed in
  bool pointer_moved; // in the top view, the aim follows the pointer only from then on
  // Presses wait here for a step, so that none is lost between two.
  int shots;
  bool jump, use, throw_switch, rerail;
  Vec3 cab_side; // of the train that is ridden, in the last frame
  double cab_climb;
} Controls;

// Takes or frees the pointer, as the camera needs.
void controls_hold_mouse(const Controls *controls);

Command controls_handle(Controls *controls, const SDL_Event *event, const Settings *settings);

// In the top view, turns to the pointer. `view` is that of the last frame.
void controls_follow_pointer(Controls *controls, SDL_Point pointer, const View *view, const Play *play);

Input controls_input(Controls *controls, const Level *level);

// A rider's view goes round curves and over hills with the car.
void controls_turn_with_train(Controls *controls, const Play *play);

const char *controls_prompt(const Controls *controls, const Play *play);
