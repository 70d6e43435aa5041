#include "lab/lab.h"

#include "editor/dial.h"
#include "game/palette.h"
#include "lab/readings.h"
#include "level/typed.h"
#include "menu/prompts.h"

constexpr double WORST_TREMOR = 1.5;
constexpr double INSET_HEIGHT = 192;

static const char *const DIALS[][5] = {
    [EXHIBIT_PRIMITIVES] = {"shot.radius", "shot.speed", "aim.preview"},
    [EXHIBIT_REFLECTION] = {"bounce.restitution", "bounce.friction", "bounce.drag"},
    [EXHIBIT_RETICLE] = {"reticle.filter", "reticle.point_tau", "reticle.beta", "reticle.radius", "aim.muzzle"},
    [EXHIBIT_WORLDS] = {"shot.radius", "shot.speed", "picture.fov"},
    [EXHIBIT_RAILWAY] = {"shot.speed", "picture.fov"},
};

Showing lab_showing(Exhibit exhibit, Showing showing) {
  showing.overlay = exhibit == EXHIBIT_WORLDS               ? OVERLAY_MARCH
                    : exhibit && exhibit != EXHIBIT_RETICLE ? OVERLAY_PHYSICS
                                                            : OVERLAY_NONE;
  showing.raw_aim = exhibit == EXHIBIT_RETICLE;
  return showing;
}

// A hand shakes at 8 to 12 Hz.
Vec3 lab_shaken(const Lab *lab, Vec3 look, double time) {
  if (lab->tremor == 0) return look;
  const double turns = 2 * PI * time;
  return camera_turned(look, lab->tremor * (0.6 * sin(8.3 * turns) + 0.4 * sin(11.1 * turns + 1)),
                       lab->tremor * (0.6 * sin(9.7 * turns + 2) + 0.4 * sin(11.9 * turns)));
}

static void draw_cross(const Sketch *sketch, const Play *play) {
  Spot at;
  const double arm = 9 * sketch->unit;
  if (!sketch_spot(sketch, vec3_add(play->head, play->look), &at)) return;
  canvas_line(sketch->canvas, (Spot){at.x - arm, at.y}, (Spot){at.x + arm, at.y}, 2 * sketch->unit,
              (Ink){PALETTE_SHADE, 0.9F});
  canvas_line(sketch->canvas, (Spot){at.x, at.y - arm}, (Spot){at.x, at.y + arm}, 2 * sketch->unit,
              (Ink){PALETTE_SHADE, 0.9F});
}

// From outside: the head in its sphere, the muzzle's ray to the hit, and the ray from there back to the head.
static void draw_rig(const Sketch *sketch, const Play *play) {
  const double radius = play->sim->settings.reticle.radius;
  const Rotation *facing = &sketch->vantage.camera.pose.rotation;
  const Vec3 head = play->head,
             hit = play->aim_hits ? play->aim_point
                                  : vec3_along(play->barrel.muzzle, play->barrel.direction, 100),
             point = reticle_point(play->reticle, head, radius);
  const Ink shade = {PALETTE_SHADE, 0.9F};
  sketch_arc(sketch, head, vec3_scale(facing->x, radius), vec3_scale(facing->y, radius), 360, 1.5, shade);
  sketch_arc(sketch, head, vec3(radius, 0, 0), vec3(0, 0, radius), 360, 1, (Ink){PALETTE_SHADE, 0.45F});
  sketch_line(sketch, play->barrel.muzzle, hit, 2.5, (Ink){PALETTE_BALL, 1});
  sketch_line(sketch, hit, head, 2.5, (Ink){0x2f6fd0, 1});
  sketch_line(sketch, head, head, 20, shade);
  sketch_line(sketch, play->barrel.muzzle, play->barrel.muzzle, 8, (Ink){PALETTE_BALL, 1});
  sketch_line(sketch, point, point, 12, shade);
  sketch_line(sketch, point, point, 8, (Ink){PALETTE_SHOT, 1});
  const Vec3 below = vec3_scale(facing->y, -20 * sketch_metres(sketch, head));
  sketch_word(sketch, vec3_sub(head, below), say(sketch->language, "head"), 13, shade, false);
  sketch_word(sketch, vec3_add(play->barrel.muzzle, below), say(sketch->language, "muzzle"), 13, shade, false);
  sketch_word(sketch, vec3_sub(point, below), say(sketch->language, "reticle"), 13, shade, false);
}

// Returns its height in pixels.
static double draw_inset(Screen *screen, const Sketch *sketch, const Play *play, double width) {
  const double reach = greater(play->sim->settings.reticle.radius, 0.6);
  const Vec3 ahead = vec3_unit_or(vec3_flat(play->look), vec3(0, 0, -1)),
             centre = vec3_along(play->head, ahead, 0.9 * reach),
             eye = vec3_along(vec3_along(centre, vec3_side(ahead), 2.2 * reach), VEC3_UP, 3.6 * reach);
  const Vantage vantage =
      camera_looking(play, CAMERA_OF_LEVEL, eye, vec3_unit_or(vec3_sub(centre, eye), ahead), 32);
  const Sketch inset = screen_draw_inset(screen, play, &vantage, (int)width,
                                         TILE_SIDE * (int)ceil(INSET_HEIGHT * sketch->unit / TILE_SIDE));
  draw_rig(&inset, play);
  return inset.canvas->height;
}

static void draw_readings(Ui *ui, Column *column, Readings readings) {
  for (const Reading *reading = readings.items; reading < readings.items + readings.count; reading++) {
    if (reading->kind == READING_PROSE) {
      ui_paragraph(ui, column, reading->text, UI_INK);
      continue;
    }
    Area row = ui_row(ui, column, reading->name ? 17 : 30);
    if (reading->name) {
      ui_label(ui, ui_cut(ui, &row, 150), reading->name, UI_DIM);
      ui_label(ui, row, reading->text, UI_INK);
    } else if (row.height > 0) {
      text_draw(ui->typeface, ui->canvas, (Label){reading->text, (int)(17 * ui->unit), 0},
                (Spot){row.x, row.y + 5 * ui->unit}, (Ink){UI_NOTICE, 1});
    }
  }
}

static bool draw_dials(Ui *ui, Column *column, const Sim *sim, Overrides *trial) {
  const char *const *names = DIALS[sim->level->exhibit];
  bool is_changed = false;
  for (int i = 0; i < COUNT_OF(DIALS[0]) && names[i]; i++) {
    const Key *key = table_key(&SETTINGS_TABLE, names[i]);
    Area row = ui_row(ui, column, 21);
    const Area name = ui_cut(ui, &row, 150);
    ui_label(ui, name, key->name, UI_INK);
    ui_tip(ui, name, setting_help(ui->arena, key));
    const char *typed = dial_draw(ui, row, key, &sim->settings, UI_INK);
    Problems problems = {};
    is_changed |= typed && overrides_set_typed(ui->arena, key, typed, &problems, trial);
    problems_clear(&problems);
  }
  return is_changed;
}

static void draw_pace(Ui *ui, Column *column, Language language, Pace *pace) {
  Area row = ui_row(ui, column, 24);
  for (Deed deed = DEED_SLOWER; deed <= DEED_STEP; deed++)
    if (ui_button(ui, ui_cut(ui, &row, 72), deed_name(language, deed), deed == DEED_FREEZE && pace->is_frozen))
      pace_obey(pace, deed);
  ui_label(ui, row, pace_text(ui->arena, pace), UI_ACCENT);
}

static void draw_tremor(Lab *lab, Ui *ui, Column *column, Language language) {
  Area row = ui_row(ui, column, 21);
  double share = lab->tremor / WORST_TREMOR;
  ui_label(ui, ui_cut(ui, &row, 150), say(language, "Hand tremor"), UI_INK);
  if (ui_slider(ui, ui_cut(ui, &row, 128), &share)) lab->tremor = share * WORST_TREMOR;
  ui_label(ui, row, arena_format(ui->arena, "%.2f°", lab->tremor), UI_INK);
}

bool lab_frame(Lab *lab, Ui *ui, Screen *screen, const Sketch *sketch, const Play *play, Pace *pace,
               Overrides *trial) {
  const Level *level = play->sim->level;
  const bool is_reticle = level->exhibit == EXHIBIT_RETICLE;
  const double width = TILE_SIDE * round(LAB_WIDTH * ui->unit / TILE_SIDE);
  if (is_reticle) draw_cross(sketch, play);
  const double top = is_reticle ? draw_inset(screen, sketch, play, width) : 0;
  Column column = ui_panel(ui, (Area){0, top, greater(width, LAB_WIDTH * ui->unit), ui->canvas->height - top},
                           &lab->scrolled);
  ui_paragraph(ui, &column, level_title_in(level, sketch->language), UI_ACCENT);
  ui_paragraph(ui, &column, level_hint_in(level, sketch->language), UI_DIM);
  draw_pace(ui, &column, sketch->language, pace);
  const bool is_changed = draw_dials(ui, &column, play->sim, trial);
  if (is_reticle) draw_tremor(lab, ui, &column, sketch->language);
  ui_row(ui, &column, 4);
  draw_readings(ui, &column, readings_take(ui->arena, sketch->language, &screen->scenery, play));
  ui_end_panel(ui, &column);
  return is_changed;
}
