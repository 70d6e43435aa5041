#include "editor/form.h"

static double number_in(const Form *form, const Node *node, double otherwise) {
  Problems problems = {};
  if (node)
    read_number(&(Reader){form->patch->arena, .problems = &problems}, &(Key){.name = ""}, node, &otherwise);
  problems_clear(&problems);
  return otherwise;
}

double form_number(const Form *form, const char *key) {
  return number_in(form, node_value(form->map, key), table_key(form->table, key)->initial[0]);
}

Form form_at(Patch *patch, const Address *address) {
  const Place place = address_find_in(patch->root, address);
  Form form = {patch, place.node, place.table, EYE_HEIGHT};
  if (form.map && form_takes(&form, "radius")) form.standing_height = form_number(&form, "radius");
  return form;
}

void form_set_number(const Form *form, const char *key, double number) {
  if (fabs(number - form_number(form, key)) < 1e-9) return;
  patch_set(form->patch, form->map, key,
            patch_value(form->patch->arena, flow_number(form->patch->arena, number)));
}

static const Node *vector_node(const Form *form, const char *key, int index) {
  const Node *node = node_value(form->map, key);
  return node && index >= 0 ? node->children[index] : node;
}

static double floor_height(const Form *form, const char *key) {
  return table_key(form->table, key)->type == KEY_STANDING ? form->standing_height : 0;
}

Vec3 form_vector(const Form *form, const char *key, int index) {
  const Node *node = vector_node(form, key, index);
  const double *usual = table_key(form->table, key)->initial;
  if (!node) return vec3(usual[0], usual[1], usual[2]);
  if (node->kind != NODE_LIST) return vec3_all(number_in(form, node, 0));
  return vec3(number_in(form, node->children[0], 0),
              node->count == 3 ? number_in(form, node->children[1], 0) : floor_height(form, key),
              number_in(form, node->children[node->count - 1], 0));
}

const char *vector_yaml(Arena *arena, Vec3 vector, bool on_floor) {
  return arena_format(arena, "[%s, %s%s%s]", flow_number(arena, vector.x),
                      on_floor ? "" : flow_number(arena, vector.y), on_floor ? "" : ", ",
                      flow_number(arena, vector.z));
}

void form_set_vector(const Form *form, const char *key, int index, Vec3 vector) {
  Patch *patch = form->patch;
  const Node *old = vector_node(form, key, index);
  const Vec3 was = form_vector(form, key, index);
  if (vec3_distance(was, vector) < 1e-9) return;
  const bool on_floor = old && old->count == 2 && fabs(vector.y - floor_height(form, key)) < 1e-9;
  const Node *value = patch_value(patch->arena, vector_yaml(patch->arena, vector, on_floor));
  // Rounding must not touch a number that has not changed.
  for (int i = 0; old && old->count == value->count && i < old->count; i++)
    if (fabs(was.axis[on_floor ? 2 * i : i] - vector.axis[on_floor ? 2 * i : i]) < 1e-9)
      value->children[i] = old->children[i];
  if (index < 0) patch_set(patch, form->map, key, value);
  else patch_replace(patch, node_value(form->map, key)->original, old, value);
}

const char *form_points_key(const Form *form) {
  return form_takes(form, "points") ? "points" : form_takes(form, "corners") ? "corners" : nullptr;
}

Vec3 form_anchor(const Form *form) {
  return form_takes(form, "at") ? form_vector(form, "at", -1) : form_vector(form, form_points_key(form), 0);
}

// Points that are given in the same frame as the thing itself, and so must go with it.
static void carry_points(const Form *form, const Pose *by) {
  const char *const keys[] = {"toward", "look_at"};
  for (int i = 0; i < COUNT_OF(keys); i++)
    if (form_has(form, keys[i]))
      form_set_vector(form, keys[i], -1, pose_apply(by, form_vector(form, keys[i], -1)));
  const char *key = form_takes(form, "at") ? nullptr : form_points_key(form);
  for (int i = 0; key && i < node_value(form->map, key)->count; i++)
    form_set_vector(form, key, i, pose_apply(by, form_vector(form, key, i)));
  if (!form_has(form, "motion")) return;
  const Form motion = {form->patch, node_value(form->map, "motion"), table_key(form->table, "motion")->table,
                       0};
  if (form_has(&motion, "pivot"))
    form_set_vector(&motion, "pivot", -1, pose_apply(by, form_vector(&motion, "pivot", -1)));
}

void form_move(const Form *form, Vec3 step) {
  if (form_takes(form, "at")) form_set_vector(form, "at", -1, vec3_add(form_vector(form, "at", -1), step));
  carry_points(form, &(Pose){step, ROTATION_NONE});
}

Vec3 rotation_degrees(const Rotation *r) {
  const double level = sqrt(square(r->x.x) + square(r->x.y)), yaw = degrees_of(atan2(-r->x.z, level));
  if (level < 1e-9) return vec3(degrees_of(atan2(-r->z.y, r->y.y)), yaw, 0);
  const Vec3 degrees = vec3(degrees_of(atan2(r->y.z, r->z.z)), yaw, degrees_of(atan2(r->x.y, r->x.x)));
  if (fabs(degrees.z) <= 90) return degrees;
  return vec3(remainder(degrees.x + 180, 360), remainder(180 - yaw, 360), remainder(degrees.z + 180, 360));
}

static Vec3 middle_of(const Form *form) {
  if (form_takes(form, "at")) return form_anchor(form);
  Bounds bounds = BOUNDS_EMPTY;
  for (int i = 0; i < node_value(form->map, form_points_key(form))->count; i++)
    bounds = bounds_with(bounds, form_vector(form, form_points_key(form), i));
  return bounds_centre(bounds);
}

void form_turn(const Form *form, double degrees) {
  const Rotation turn = rotation_about(VEC3_UP, degrees);
  const Vec3 middle = middle_of(form);
  carry_points(form, &(Pose){vec3_sub(middle, rotation_apply(&turn, middle)), turn});
  const char *facing = form_takes(form, "toward")    ? "toward"
                       : form_takes(form, "look_at") ? "look_at"
                                                     : nullptr;
  if (facing && !form_has(form, facing))
    form_set_vector(form, facing, -1, vec3_along(middle, turn.z, form_takes(form, "toward") ? 1 : -1));
  if (form_has(form, "velocity"))
    form_set_vector(form, "velocity", -1, rotation_apply(&turn, form_vector(form, "velocity", -1)));
  if (form_takes(form, "angle"))
    form_set_number(form, "angle", remainder(form_number(form, "angle") + degrees, 360));
  if (!form_takes(form, "rotate")) return;
  const Rotation old = rotation_from_degrees(form_vector(form, "rotate", -1)),
                 turned = rotation_compose(&turn, &old);
  form_set_vector(form, "rotate", -1, rotation_degrees(&turned));
}

void form_set_pose(const Form *form, Pose pose) {
  form_set_vector(form, "at", -1, pose.at);
  form_set_vector(form, "rotate", -1, rotation_degrees(&pose.rotation));
}
