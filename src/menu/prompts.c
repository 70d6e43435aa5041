#include "menu/prompts.h"

#include <SDL_keyboard.h>

#include "base/text.h"

// The first lesson ends once the aim has turned this far from where it began.
constexpr double LEARNT_AIM = 0.07;

static const char *const DEED_NAMES[DEED_COUNT] = {[DEED_FIRE] = LATER("Fire"),
                                                   [DEED_USE] = LATER("Use"),
                                                   [DEED_JUMP] = LATER("Jump, or brake"),
                                                   [DEED_SINK] = LATER("Fly down"),
                                                   [DEED_SWITCH] = LATER("Switch ahead"),
                                                   [DEED_RERAIL] = LATER("Rerail"),
                                                   [DEED_CAMERA] = LATER("Camera"),
                                                   [DEED_RESTART] = LATER("Restart"),
                                                   [DEED_TAKE_BACK] = LATER("Take back"),
                                                   [DEED_HINT] = LATER("Hint"),
                                                   [DEED_SLOWER] = LATER("Slower"),
                                                   [DEED_FASTER] = LATER("Faster"),
                                                   [DEED_FREEZE] = LATER("Freeze"),
                                                   [DEED_STEP] = LATER("One step"),
                                                   [DEED_FIRE_TOO] = LATER("Fire, as well"),
                                                   [DEED_USE_TOO] = LATER("Use, as well"),
                                                   [DEED_FORWARD] = LATER("Forward"),
                                                   [DEED_BACK] = LATER("Backward"),
                                                   [DEED_LEFT] = LATER("Left"),
                                                   [DEED_RIGHT] = LATER("Right"),
                                                   [DEED_AIM_UP] = LATER("Aim up"),
                                                   [DEED_AIM_DOWN] = LATER("Aim down"),
                                                   [DEED_AIM_LEFT] = LATER("Aim left"),
                                                   [DEED_AIM_RIGHT] = LATER("Aim right"),
                                                   [DEED_OVERLAY] = LATER("Overlay"),
                                                   [DEED_RAW_AIM] = LATER("Raw aim"),
                                                   [DEED_KEEP] = LATER("Keep as solution"),
                                                   [DEED_HELP] = LATER("Help"),
                                                   [DEED_SCREENSHOT] = LATER("Screenshot"),
                                                   [DEED_FULL_SCREEN] = LATER("Full screen")};

const char *deed_name(Language language, Deed deed) { return say(language, DEED_NAMES[deed]); }

const char *prompt_key(const Prompter *prompter, Deed deed) {
  const Button button = prompter->settings->keys[deed];
  if (button == BUTTON_NONE) return "—";
  if (button == BUTTON_MOUSE_LEFT) return say(prompter->language, "Click");
  if (button == BUTTON_MOUSE_RIGHT) return say(prompter->language, "Right click");
  const char *typed =
      button_code(button) > 0 ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)button_code(button))) : "";
  return *typed ? arena_format(prompter->arena, "%s", typed) : BUTTON_NAMES[button];
}

const char *prompt_pad_button(const Prompter *prompter, Deed deed) {
  static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
  const PadButton button = (int)deed < PAD_DEED_COUNT ? prompter->settings->pad.buttons[deed] : PAD_NONE;
  return button == PAD_NONE                        ? "—"
         : button >= PAD_UP && button <= PAD_RIGHT ? ARROWS[button - PAD_UP]
                                                   : PAD_BUTTON_NAMES[button];
}

const char *prompt_button(const Prompter *prompter, Deed deed) {
  return prompter->uses_pad && (int)deed < PAD_DEED_COUNT ? prompt_pad_button(prompter, deed)
                                                          : prompt_key(prompter, deed);
}

static const char *walking_buttons(const Prompter *prompter) {
  if (prompter->uses_pad) return say(prompter->language, "Left stick");
  return arena_format(prompter->arena, "%s %s %s %s", prompt_key(prompter, DEED_FORWARD),
                      prompt_key(prompter, DEED_LEFT), prompt_key(prompter, DEED_BACK),
                      prompt_key(prompter, DEED_RIGHT));
}

static void add(const Prompter *prompter, Scroll *line, const char *button, const char *english) {
  scroll_add(prompter->arena, line, "%s[%s] %s", line->count ? "    " : "", button,
             say(prompter->language, english));
}

static void add_deed(const Prompter *prompter, Scroll *line, Deed deed) {
  add(prompter, line, prompt_button(prompter, deed), DEED_NAMES[deed]);
}

static bool has_something_to_use(const Sim *sim) {
  for (int i = 0; i < sim->course.parts.count; i++) {
    const Object *object = sim->course.parts.items[i].object;
    if (object->kind == OBJECT_LEVER || object->kind == OBJECT_FLIPPER) return true;
  }
  return sim->course.trains.count;
}

const char *prompt_for_play(const Prompter *prompter, const Play *play) {
  const Sim *sim = play->sim;
  const bool rides = sim->player.train != NO_TRAIN;
  Scroll line = {};
  add_deed(prompter, &line, DEED_FIRE);
  if (rides) {
    add(prompter, &line,
        prompter->uses_pad ? walking_buttons(prompter)
                           : arena_format(prompter->arena, "%s %s", prompt_key(prompter, DEED_FORWARD),
                                          prompt_key(prompter, DEED_BACK)),
        LATER("Throttle"));
    add(prompter, &line, prompt_button(prompter, DEED_JUMP), LATER("Brake"));
    add_deed(prompter, &line, DEED_SWITCH);
  } else {
    add(prompter, &line, walking_buttons(prompter), LATER("Walk"));
  }
  if (has_something_to_use(sim))
    add(prompter, &line, prompt_button(prompter, DEED_USE), rides ? LATER("Step off") : DEED_NAMES[DEED_USE]);
  add_deed(prompter, &line, DEED_CAMERA);
  add_deed(prompter, &line, DEED_TAKE_BACK);
  if (sim->level->solution.count) add_deed(prompter, &line, DEED_HINT);
  add(prompter, &line, prompter->uses_pad ? "start" : "Esc", LATER("Menu"));
  return scroll_text(&line);
}

const char *prompt_for_pace(const Prompter *prompter) {
  Scroll line = {};
  for (Deed deed = DEED_SLOWER; deed <= DEED_STEP; deed++) add_deed(prompter, &line, deed);
  return scroll_text(&line);
}

const char *prompt_for_viewing(const Prompter *prompter) {
  Scroll line = {};
  scroll_add(prompter->arena, &line, "%s", prompt_for_pace(prompter));
  add_deed(prompter, &line, DEED_CAMERA);
  add_deed(prompter, &line, DEED_RESTART);
  add(prompter, &line, prompter->uses_pad ? "start" : "Esc", LATER("Back"));
  return scroll_text(&line);
}

static bool has_derailed(const Course *course) {
  for (int i = 0; i < course->trains.count; i++)
    if (course->trains.items[i].derailed) return true;
  return false;
}

const char *prompt_lesson(const Prompter *prompter, const Play *play, bool is_on_target) {
  const Language language = prompter->language;
  const Level *level = play->sim->level;
  Arena *arena = prompter->arena;
  if (has_derailed(&play->sim->course))
    return arena_format(arena, say(language, "Derailed! [%s] puts the train back."),
                        prompt_button(prompter, DEED_RERAIL));
  if (!level->coaches || !isnan(play->won_at)) return nullptr;
  if (is_on_target)
    return arena_format(arena, say(language, "That will do it. [%s] fires!"),
                        prompt_button(prompter, DEED_FIRE));
  const int lit = sim_score(play->sim).lit;
  if (play->shots > lit && !sim_is_still(play->sim)) return nullptr;
  if (play->shots > lit)
    return arena_format(
        arena, say(language, "Missed? [%s] takes the shot back, [%s] walks, and [%s] shows how."),
        prompt_button(prompter, DEED_TAKE_BACK), walking_buttons(prompter), prompt_button(prompter, DEED_HINT));
  if (vec3_distance(vec3_unit_or(vec3_flat(play->look), VEC3_UP),
                    vec3_unit_or(vec3_flat(viewpoint_forward(level->player)), VEC3_UP)) > LEARNT_AIM)
    return lit ? say(language, "Aim at a wall, so that the dots bounce into the target.")
               : say(language, "Bring the dots onto a target.");
  return prompter->uses_pad ? say(language, "Aim with the right stick.")
                            : say(language, "Aim with the mouse, or the arrow keys.");
}
