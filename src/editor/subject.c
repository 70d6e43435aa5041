#include "editor/subject.h"

#include "sim/player.h"

constexpr double PICKING_UNITS = 3;
constexpr double FLUSH = 0.05;

static Selection selection_in(const Manuscript *manuscript, const Object *object, const Placement *frame) {
  const Address top = {.sheet = int_max(manuscript_find_sheet(manuscript, object->mark.source), 0)};
  Address address = address_with_key(&top, frame ? "groups" : "objects");
  if (frame) address = address_with_key(&address, frame->use->name.text);
  address = address_with_index(&address, object->entry);
  return (Selection){address_with_key(&address, OBJECT_TABLE.kinds[object->kind].name),
                     frame ? frame->number : 0};
}

Selection selection_of(Arena *arena, const Manuscript *manuscript, const Object *object,
                       const Placement *frame) {
  Selection selection = selection_in(manuscript, object, frame);
  if (frame) selection.address.steps[1].key = arena_format(arena, "%s", frame->use->name.text);
  return selection;
}

static bool is_selected(const Manuscript *manuscript, const Selection *selection, const Object *object,
                        const Placement *frame) {
  const Address *address = &selection->address;
  if (!selection_is_object(selection) || object->entry != address->steps[address->depth - 2].index ||
      (frame ? frame->number : 0) != selection->copy)
    return false;
  const Selection own = selection_in(manuscript, object, frame);
  return selection_same(&own, selection);
}

bool subject_holds(const Subject *subject, const Object *object) {
  for (const Placement *at = object->placement; subject->own && at; at = at->outer)
    if (at->use == subject->object && at->outer == subject->frame) return true;
  return object == subject->object;
}

Subject subject_find(const Manuscript *manuscript, const Level *level, const Selection *selection) {
  const Selection player = selection_of_player();
  const Solid body = player_body(level->player->at);
  if (selection_same(selection, &player)) return (Subject){.bounds = solid_bounds(&body)};
  Subject subject = {.bounds = BOUNDS_EMPTY};
  for (int i = 0; selection->address.depth && i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    if (!subject.object && is_selected(manuscript, selection, object, object->placement))
      subject = (Subject){object, object->placement, nullptr, BOUNDS_EMPTY};
    for (const Placement *at = object->placement; !subject.object && at; at = at->outer)
      if (is_selected(manuscript, selection, at->use, at->outer))
        subject = (Subject){at->use, at->outer, at, BOUNDS_EMPTY};
    if (subject_holds(&subject, object)) subject.bounds = bounds_join(subject.bounds, object_bounds(object));
  }
  return subject;
}

Pose subject_pose(const Subject *subject, const Level *level) {
  if (subject->own) return subject->own->pose;
  if (!subject->object) return (Pose){level->player->at, ROTATION_NONE};
  const Object *object = subject->object;
  const bool has_centre = object->kind != OBJECT_WALL && object->kind != OBJECT_PANEL;
  const Vec3 middle = bounds_centre(subject->bounds);
  return (Pose){has_centre ? object->at : vec3(middle.x, subject->bounds.low.y, middle.z), object->rotation};
}

Vec3 subject_localise(const Subject *subject, Vec3 step) {
  return subject->frame
             ? vec3_scale(rotation_undo(&subject->frame->pose.rotation, step), 1 / subject->frame->scale)
             : step;
}

typedef struct {
  const Sketch *sketch;
  Arc ray;
  double slack, nearest;
  Pick pick;
} Picking;

// Of two things that are flush, such as a rail and its floor, the smaller is meant.
static void try_solid(Picking *picking, const Object *object, const Solid *solid) {
  const Bounds bounds = solid_bounds(solid);
  const double size = vec3_length(bounds_size(bounds)), handicap = FLUSH * size / (size + 10);
  Touch touch = {.time = picking->nearest - handicap};
  if (bounds.low.y >= picking->sketch->vantage.ceiling ||
      !sweep_sphere(solid, &picking->ray, picking->slack, &touch) || touch.time <= 0)
    return;
  picking->nearest = touch.time + handicap;
  picking->pick =
      (Pick){true, object, vec3_along(arc_at(&picking->ray, touch.time), touch.normal, -picking->slack)};
}

static void try_objects(Picking *picking, const Course *course) {
  const Level *level = course->level;
  for (int i = 0; i < level->objects.count; i++) {
    const Object *object = &level->objects.items[i];
    if (object->kind == OBJECT_TRAIN ||
        (!object_is_trackwork(object) && course->object_spaces[i] != picking->sketch->vantage.space))
      continue;
    for (int j = 0; j < object->solids.count; j++) try_solid(picking, object, &object->solids.items[j]);
    for (int j = 0; j < object_ball_count(object); j++)
      try_solid(picking, object,
                &(Solid){SOLID_SPHERE, .sphere = {object_ball_start(object, j).at, object->radius}});
  }
  const Colliders *cars = &course->railway.moving;
  for (int i = 0; i < cars->list.count; i++)
    try_solid(picking, cars->list.items[i].object, &cars->list.items[i].solid);
  const Solid body = player_body(level->player->at);
  try_solid(picking, nullptr, &body);
}

// From above, a wider ray meets what stands on the floor before the floor. At a slant it would not.
Pick pick_at(const Sketch *sketch, const Course *course, Spot pointer) {
  const Line ray = view_ray(&sketch->view, pointer.x, pointer.y);
  const double slack =
      view_is_parallel(&sketch->view) ? PICKING_UNITS * sketch_metres(sketch, ray.point) : 0.02;
  Picking picking = {sketch, {ray.point, ray.direction, VEC3_ZERO}, slack, .nearest = 4 * FARTHEST};
  try_objects(&picking, course);
  return picking.pick;
}

Selection selection_for_click(Arena *arena, const Manuscript *manuscript, const Selection *now,
                              const Object *object, bool deeper) {
  const Object *inner = object, *chosen = object;
  const Placement *inner_frame = object->placement, *frame = inner_frame;
  for (; frame && frame->number != now->copy; frame = frame->outer) {
    inner = chosen;
    inner_frame = frame;
    chosen = frame->use;
  }
  const bool descends = deeper && is_selected(manuscript, now, chosen, frame);
  return descends ? selection_of(arena, manuscript, inner, inner_frame)
                  : selection_of(arena, manuscript, chosen, frame);
}
