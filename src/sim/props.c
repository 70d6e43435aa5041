#include "sim/props.h"

#include "sim/footprint.h"
#include "sim/machinery.h"

constexpr int MOST_SUBSTEPS = 16;
constexpr int GROUP_FIXED = 1;

// The farthest that any point of a prop goes in a substep, if the substeps suffice.
constexpr double LONGEST_STRIDE = 0.04;

// A hinged prop's body has this mass, which leaves its joint next to nothing to correct.
constexpr double PINNED_MASS = 1e9;

typedef struct {
  cpBody *body;
  int part, first_shape;
  bool is_free;
  double reach; // of its farthest point from its origin
} PropBody;

struct Props {
  Arena *arena;
  cpSpace *space;
  ARRAY(PropBody) bodies;
  ARRAY(cpShape *) shapes;
  ARRAY(cpConstraint *) joints;
};

// Things meet only within one space of the course. Hinges are often set into walls, so what is hinged ignores
// what is fixed.
static cpShapeFilter filter_for(const Object *object, int space) {
  cpBitmask bit = 1U << space % 32;
  return cpShapeFilterNew(object_is_prop(object) && !object_is_hinged(object) ? CP_NO_GROUP : GROUP_FIXED, bit,
                          bit);
}

static void add_shape(Props *props, cpBody *body, const Object *object, int solid, int space, Vec3 origin) {
  cpShape *shape = footprint_create(body, &object->solids.items[solid], origin);
  cpShapeSetFilter(shape, filter_for(object, space));
  // Chipmunk multiplies the two shapes' values.
  cpShapeSetElasticity(shape, lesser(first_given(object->material->restitution, 0.6), 1));
  cpShapeSetFriction(shape, first_given(object->material->friction, 0.5));
  ARRAY_PUSH(props->arena, &props->shapes, cpSpaceAddShape(props->space, shape));
}

// Sets the part's `home`, and returns its moment of inertia about that.
static double weigh(Arena *arena, Part *part) {
  const Object *o = part->object;
  part->home = o->at;
  if (o->kind == OBJECT_CRATE) return cpMomentForBox(o->mass, o->size.x, o->size.z);
  if (object_is_hinged(o))
    return o->mass * (square(o->length) / (o->kind == OBJECT_SPINNER ? 12 : 3) + square(o->thickness) / 12);
  cpVect *outline = ARENA_NEW(arena, cpVect, o->points.count);
  for (int i = 0; i < o->points.count; i++)
    outline[i] = cpvrotate(to_floor(o->points.items[i]), cpvforangle(radians_of(o->angle)));
  cpVect centroid = cpCentroidForPoly(o->points.count, outline);
  part->home = vec3_add(o->at, from_floor(centroid));
  return cpMomentForPoly(o->mass, o->points.count, outline, cpvneg(centroid), 0);
}

static void add_joint(Props *props, cpConstraint *joint) {
  ARRAY_PUSH(props->arena, &props->joints, cpSpaceAddConstraint(props->space, joint));
}

static void add_hinge(Props *props, cpBody *body, const Object *object) {
  cpBody *ground = cpSpaceGetStaticBody(props->space);
  double swing = radians_of(fabs(object->swing)), rate = 2 * PI * object->spring,
         moment = cpBodyGetMoment(body);
  add_joint(props, cpPivotJointNew(ground, body, to_floor(object->at)));
  if (prop_swings(object)) add_joint(props, cpRotaryLimitJointNew(ground, body, -swing, swing));
  if (object->kind == OBJECT_GATE)
    add_joint(props, cpDampedRotarySpringNew(ground, body, 0, moment * rate * rate, moment * rate / 2));
}

static void slow_down(cpBody *body, cpVect gravity, cpFloat, cpFloat seconds) {
  const Part *part = cpBodyGetUserData(body);
  cpBodyUpdateVelocity(body, gravity, maths_exp(-part->object->drag * seconds), seconds);
}

static cpBody *new_free_body(Part *part, double moment) {
  const Object *object = part->object;
  part->inverse_mass = object_is_hinged(object) ? 0 : 1 / object->mass;
  part->inverse_moment = 1 / moment;
  part->velocity = vec3_flat(object->velocity);
  cpBody *body = cpBodyNew(object_is_hinged(object) ? PINNED_MASS : object->mass, moment);
  cpBodySetUserData(body, part);
  cpBodySetVelocityUpdateFunc(body, slow_down);
  return body;
}

// Movers, driven props and things that can break are bodies too, which Chipmunk is told where to put.
static void add_body(Props *props, Course *course, int index) {
  Part *part = &course->parts.items[index];
  const Object *object = part->object;
  double moment = object_is_prop(object) ? weigh(props->arena, part) : 0;
  if (part->driver) part->home = part->driver->motion->pivot;
  part->centre = part->home;
  bool is_free = object_is_prop(object) && !prop_is_driven(object);
  cpBody *body = cpSpaceAddBody(props->space, is_free ? new_free_body(part, moment) : cpBodyNewKinematic());
  cpBodySetPosition(body, to_floor(part->home));
  Bounds bounds = object_bounds(object);
  ARRAY_PUSH(props->arena, &props->bodies,
             (PropBody){body, index, props->shapes.count, is_free,
                        vec3_distance(bounds_centre(bounds), part->home) +
                            vec3_length(vec3_flat(bounds_size(bounds))) / 2});
  for (int i = 0; i < object->solids.count; i++) add_shape(props, body, object, i, part->space, part->home);
  if (is_free && object_is_hinged(object)) add_hinge(props, body, object);
}

static void add_object(Props *props, Course *course, int index) {
  const Object *object = &course->level->objects.items[index];
  if (!object_blocks(object) || object->kind == OBJECT_TARGET || object_is_railway(object)) return;
  if (course->object_parts[index] != NO_PART) {
    add_body(props, course, course->object_parts[index]);
    return;
  }
  for (int i = 0; i < object->solids.count; i++)
    if (blocks_the_floor(solid_bounds(&object->solids.items[i])))
      add_shape(props, cpSpaceGetStaticBody(props->space), object, i, course->object_spaces[index], VEC3_ZERO);
}

Props *props_create(Arena *arena, Course *course) {
  bool needed = false;
  for (int i = 0; i < course->parts.count; i++) needed |= object_is_prop(course->parts.items[i].object);
  if (!needed) return nullptr;
  Props *props = ARENA_NEW(arena, Props, 1);
  *props = (Props){.arena = arena, .space = footprint_space()};
  for (int i = 0; i < course->level->objects.count; i++) add_object(props, course, i);
  return props;
}

// The space goes first, as freeing it still looks at its bodies.
void props_destroy(Props *props) {
  if (!props) return;
  cpSpaceFree(props->space);
  for (int i = 0; i < props->joints.count; i++) cpConstraintFree(props->joints.items[i]);
  for (int i = 0; i < props->shapes.count; i++) cpShapeFree(props->shapes.items[i]);
  for (int i = 0; i < props->bodies.count; i++) cpBodyFree(props->bodies.items[i].body);
}

static void update_filters(const Props *props, const PropBody *body, const Part *part) {
  const Object *object = part->object;
  for (int i = 0; i < object->solids.count; i++) {
    Solid solid = solid_moved(&object->solids.items[i], &part->start);
    bool blocks = !part->gone && (object_is_prop(object) || blocks_the_floor(solid_bounds(&solid)));
    cpShapeSetFilter(props->shapes.items[body->first_shape + i],
                     blocks ? filter_for(object, part->space) : CP_SHAPE_FILTER_NONE);
  }
}

// Tells Chipmunk what has happened to a body since the last step. Returns the speed of its fastest point.
static double brief(const Props *props, const PropBody *body, const Part *part) {
  if (part->gone || part->driver) update_filters(props, body, part);
  bool upright = fabs(part->motion.axis.y) == 1;
  cpVect velocity = to_floor(body->is_free ? part->velocity : part->motion.velocity);
  double turning = body->is_free ? part->turning
                   : upright     ? radians_of(part->motion.spin) * part->motion.axis.y
                                 : 0;
  if (!body->is_free) {
    cpBodySetPosition(body->body, to_floor(pose_apply(&part->start, part->home)));
    cpBodySetAngle(body->body, upright ? cpvtoangle(to_floor(part->start.rotation.x)) : 0);
  }
  cpBodySetVelocity(body->body, cpvclamp(velocity, FASTEST_PROP));
  cpBodySetAngularVelocity(body->body, clamp(turning, -FASTEST_PROP / body->reach, FASTEST_PROP / body->reach));
  return cpvlength(velocity) + fabs(turning) * body->reach;
}

void props_step(Props *props, Course *course) {
  if (!props) return;
  double fastest = 0;
  for (int i = 0; i < props->bodies.count; i++) {
    const PropBody *body = &props->bodies.items[i];
    fastest = greater(fastest, brief(props, body, &course->parts.items[body->part]));
  }
  int substeps = (int)clamp(ceil(fastest * STEP_SECONDS / LONGEST_STRIDE), 1, MOST_SUBSTEPS);
  for (int i = 0; i < substeps; i++) cpSpaceStep(props->space, STEP_SECONDS / substeps);
  for (int i = 0; i < props->bodies.count; i++) {
    const PropBody *body = &props->bodies.items[i];
    Part *part = &course->parts.items[body->part];
    if (!body->is_free) continue;
    bool hinged = object_is_hinged(part->object);
    machinery_move_prop(part, hinged ? part->home : from_floor(cpBodyGetPosition(body->body)),
                        degrees_of(cpBodyGetAngle(body->body)));
    part->velocity = hinged ? VEC3_ZERO : from_floor(cpBodyGetVelocity(body->body));
    part->turning = cpBodyGetAngularVelocity(body->body);
  }
}
