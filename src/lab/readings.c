#include "lab/readings.h"

#include "game/overlay.h"
#include "game/stage.h"
#include "sim/bogie.h"

typedef struct {
  Arena *arena;
  Language language;
  Readings readings;
} Notebook;

static void prose(Notebook *book, const char *text) {
  ARRAY_PUSH(book->arena, &book->readings, (Reading){READING_PROSE, nullptr, text});
}
static void formula(Notebook *book, const char *text) {
  ARRAY_PUSH(book->arena, &book->readings, (Reading){READING_FORMULA, nullptr, text});
}
static void value(Notebook *book, const char *name, const char *text) {
  ARRAY_PUSH(book->arena, &book->readings, (Reading){READING_VALUE, name, text});
}
static void number(Notebook *book, const char *name, double amount, const char *unit) {
  value(book, name, arena_format(book->arena, "%.3f%s", amount, unit));
}
static void vector(Notebook *book, const char *name, Vec3 v) {
  value(book, name, arena_format(book->arena, "(%.2f,  %.2f,  %.2f)", v.x, v.y, v.z));
}

static double degrees_between(Vec3 a, Vec3 b) {
  return degrees_of(atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b)));
}

static const Phrase SOLID_FORMULAS[] = {
    [SOLID_SPHERE] = {LATER("Sphere"), "|p − centre| = R + r"},
    [SOLID_CAPSULE] = {LATER("Capsule"), "distance(p, spine) = R + r"},
    [SOLID_PLANE] = {LATER("Plane"), "(p − point) · n = r"},
    [SOLID_TRIANGLE] = {LATER("Triangle"), "(p − a) · n = r,  or  distance(p, edge) = r"},
    [SOLID_BOX] = {LATER("Box"), "|max(|p − centre| − half, 0)| = r"},
    [SOLID_WALL] = {LATER("Wall"), "distance(p, base) = thickness / 2 + r"},
    [SOLID_FIGURE] = {LATER("Model"), "distance(p, nearest triangle) = r"},
};

static void read_primitives(Notebook *book, const Play *play) {
  const Line line = {play->barrel.muzzle, play->barrel.direction};
  const double radius = play->sim->settings.shot.radius;
  int space = course_space_at(&play->sim->course, line.point);
  const Hit hit = query_cast(&play->sim->course, line, radius, FARTHEST, &space);
  prose(book, say(book->language, "A ball of radius r touches a solid when its centre p reaches that solid "
                                  "grown by r. Solving for t leaves no gap to slip through."));
  formula(book, "p = o + t·d");
  vector(book, "o", line.point);
  vector(book, "d", line.direction);
  number(book, "r", radius, " m");
  if (hit.kind != HIT_COLLIDER) return;
  const Phrase *solid = &SOLID_FORMULAS[hit.collider->solid.kind];
  formula(book, solid->other);
  value(book, say(book->language, "Solid"), say(book->language, solid->english));
  number(book, "t", hit.touch.time, " m");
  vector(book, "p", line_at(line, hit.touch.time));
  vector(book, "n", hit.touch.normal);
}

static const Event *latest_bounce(const Effects *effects) {
  for (int64_t i = effects->event_count - 1; i >= 0 && i >= effects->event_count - KEPT_EVENTS; i--)
    if (effects->events[i % KEPT_EVENTS].event.kind == EVENT_BOUNCE)
      return &effects->events[i % KEPT_EVENTS].event;
  return nullptr;
}

static void read_reflection(Notebook *book, const Play *play) {
  const Event *bounce = latest_bounce(&play->effects);
  prose(book, say(book->language, "A bounce turns round the part of the velocity d that lies along the wall's "
                                  "normal n, and keeps the rest."));
  formula(book, "r = d − (1 + e)(d · n) n");
  number(book, "e", play->sim->settings.bounce.restitution, "");
  if (!bounce) return;
  vector(book, "d", bounce->in);
  vector(book, "n", bounce->normal);
  number(book, "d · n", vec3_dot(bounce->in, bounce->normal), "");
  vector(book, "r", bounce->out);
  number(book, say(book->language, "Angle in"), degrees_between(vec3_negate(bounce->in), bounce->normal), "°");
  number(book, say(book->language, "Angle out"), degrees_between(bounce->out, bounce->normal), "°");
}

static void read_reticle(Notebook *book, const Play *play) {
  const typeof(play->sim->settings.reticle) *reticle = &play->sim->settings.reticle;
  const double cutoff = one_euro_cutoff(play->reticle, (OneEuro){reticle->min_cutoff, reticle->beta});
  formula(book, "point = head + R · unit(hit − head)");
  value(book, "|hit − head|",
        play->aim_hits ? arena_format(book->arena, "%.2f m", vec3_distance(play->head, play->aim_point)) : "∞");
  number(book, say(book->language, "The cross is off by"), degrees_between(play->look, play->raw_aim), "°");
  formula(book, reticle->filter == FILTER_ONE_EURO ? "α = 1 − exp(−2π (cutoff + β·speed) dt)"
                                                   : "α = 1 − (1 − τ)^(60 dt)");
  number(book, "α (dt = 1/60 s)",
         reticle->filter == FILTER_ONE_EURO ? reticle_tau_for(cutoff) : reticle->point_tau, "");
  number(book, say(book->language, "The ring trails by"),
         degrees_between(play->reticle.direction, play->raw_aim), "°");
}

static void read_worlds(Notebook *book, Scenery *scenery, const Play *play) {
  constexpr int SHOWN_STEPS = 7;
  Pose pose;
  const Field *field = stage_field(scenery, play, play->sim->player.space, &pose);
  prose(book, say(book->language, "f gives the distance to the nearest surface, so a ray can safely go that "
                                  "far. It repeats until the step is tiny."));
  formula(book, "t ← t + f(o + t·d)");
  if (!field) return;
  const March march = overlay_march(field, &pose, overlay_marched_ray(play));
  for (int i = 0; i < int_min(march.steps, SHOWN_STEPS); i++)
    value(book, arena_format(book->arena, "t = %.3f", march.depths[i]),
          arena_format(book->arena, "f = %.3f", march.depths[i + 1] - march.depths[i]));
  value(book, arena_format(book->arena, "t = %.3f", march.depths[march.steps]),
        arena_format(book->arena, say(book->language, "after %d steps"), march.steps));
}

static void read_railway(Notebook *book, const Play *play) {
  const Course *course = &play->sim->course;
  prose(book, say(book->language, "A bogie moves ahead, casts a ray down, and takes its line from the piece of "
                                  "rail that the ray finds. It knows no other track."));
  formula(book, "p ← p + h·v·dt");
  formula(book, "p ← s + h (h · (p − s))");
  if (!course->trains.count) return;
  const Train *train = &course->trains.items[0];
  const Bogie *bogie = &train->bogies[0];
  number(book, "v", train->speed, " m/s");
  vector(book, "p", bogie->at);
  if (bogie->slot) vector(book, say(book->language, "s, the rail's start"), bogie->slot->pose.at);
  vector(book, say(book->language, "h, its heading"), bogie->heading);
  value(book, say(book->language, "Without rail"),
        arena_format(book->arena, "%.2f m / %.0f m", bogie->blind, LONGEST_BLIND_RUN));
}

Readings readings_take(Arena *arena, Language language, Scenery *scenery, const Play *play) {
  Notebook book = {.arena = arena, .language = language};
  switch (play->sim->level->exhibit) {
  case EXHIBIT_PRIMITIVES: read_primitives(&book, play); break;
  case EXHIBIT_REFLECTION: read_reflection(&book, play); break;
  case EXHIBIT_RETICLE: read_reticle(&book, play); break;
  case EXHIBIT_WORLDS: read_worlds(&book, scenery, play); break;
  case EXHIBIT_RAILWAY: read_railway(&book, play); break;
  case EXHIBIT_NONE: break;
  }
  return book.readings;
}
