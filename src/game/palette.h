// The game's colours, for whatever a level does not colour itself.
#pragma once

enum {
  PALETTE_WALL = 0xece3d2,
  PALETTE_SOLID = 0x8fa3b8,
  PALETTE_BALL = 0xff7a59,
  PALETTE_SHOT = 0xffffff,
  PALETTE_DRONE = 0x9d8df1,
  PALETTE_HAZARD = 0xff3355,
  PALETTE_WAITING = 0xffb627, // a target, lever or plate that is off
  PALETTE_LIT = 0x4df0a5,
  PALETTE_PROP = 0xd99a5b,
  PALETTE_HINGED = 0x5bb8d9,
  PALETTE_METAL = 0x39435c,
  PALETTE_BEAM = 0x7fe7ff,
  PALETTE_INK = 0xf6f1e7,
  PALETTE_SHADE = 0x0e1220,
  PALETTE_ERROR = 0x8c1d2f,
};
