// The built-in looks of track. A level's own `styles` are written in the same terms.
#include "level/railway.h"

#define SECTION(...) {(Bar[]){__VA_ARGS__}, COUNT_OF(((Bar[]){__VA_ARGS__}))}
#define RAILS(gauge, side, color)                                                                              \
  {-(gauge) / 2, -(side) / 2, side, side, 0, 0, color}, { (gauge) / 2, -(side) / 2, side, side, 0, 0, color }

const TrackStyle BUILT_IN_STYLES[] = {
    {{.text = "standard"},
     SECTION(RAILS(1.5, 0.09, 0xc9d1dc), {0, -0.14, 2.4, 0.1, 0.7, 0.24, 0x6b4a34},
             {0, -0.28, 3, 0.22, 0, 0, 0x8d8780}),
     0},
    {{.text = "narrow"}, SECTION(RAILS(0.8, 0.07, 0xb9a89a), {0, -0.12, 1.4, 0.1, 0.6, 0.16, 0x7a5638}), 0},
    {{.text = "tram"}, SECTION(RAILS(1.5, 0.07, 0xdfe6f0), {0, -0.16, 2.4, 0.28, 0, 0, 0x6a7182}), 0},
    {{.text = "monorail"},
     SECTION({0, -0.4, 0.8, 0.8, 0, 0, 0xe4ded2}, {0, -0.35, 0.86, 0.1, 0, 0, 0x56c1c9}),
     12},
    {{.text = "coaster"},
     SECTION(RAILS(1.1, 0.12, 0xffd166), {0, -0.5, 0.3, 0.3, 0, 0, 0xff5d5d},
             {0, -0.24, 1.1, 0.24, 0.9, 0.07, 0xff5d5d}),
     7},
};
