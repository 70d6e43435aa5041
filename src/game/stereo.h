// A picture for each eye.
#pragma once

#include "game/camera.h"
#include "render/picture.h"

// `side` is −1 for the left eye and 1 for the right. Near a skin the eyes draw together, so that both are
// always in the head's own world. From above, each leans to its side instead.
Vantage stereo_eye(const Play *play, Vantage head, int side);

static inline int stereo_eye_width(Stereo stereo, int width) {
  return stereo == STEREO_SIDE_BY_SIDE ? int_max(width / 2, 1) : width;
}

// How many pixels apart the two eyes see the reticle's sphere; an even number.
int stereo_parallax(const Settings *settings, const Vantage *head, const Picture *eye);

// The left eye comes first. An anaglyph slides the two together by `parallax`, so that the sphere lies in the
// display itself, and the world behind it.
void stereo_merge(Stereo stereo, const Picture *eye, int side, int parallax, Picture *both);
