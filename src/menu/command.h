// What a player asks of the game, through a menu or a button, that is not a move in a level.
#pragma once

typedef enum {
  COMMAND_NONE,
  COMMAND_QUIT,
  COMMAND_OPEN, // a level, a model or a replay
  COMMAND_TITLE,
  COMMAND_PAUSE,
  COMMAND_RESTART,
  COMMAND_TAKE_BACK,
  COMMAND_HINT,
  COMMAND_REPLAY, // of the attempt in hand
  COMMAND_KEEP,   // that, as the level's solution
  COMMAND_HELP,
  COMMAND_SCREENSHOT,
  COMMAND_FULL_SCREEN,
  COMMAND_SET,
  COMMAND_RESET, // every setting whose name starts with the subject
} CommandKind;

// Its text lasts for the frame.
typedef struct {
  CommandKind kind;
  const char *subject; // the path to open, or the setting to set
  const char *value;
} Command;
