// From what happens in a Play to what the mixer is to play, placed about the player's head.
#pragma once

#include "audio/mixer.h"
#include "game/play.h"

// `sample` is when the event is to sound. Returns how hard it should shake the player's hands, from 0 to 1.
double sounds_hear(Mixer *mixer, const Play *play, const Event *event, int64_t sample);

// Sets what is endless: the rolling of the nearest trains, and the ambience of the space that the head is in.
void sounds_roll(Mixer *mixer, const Play *play);
