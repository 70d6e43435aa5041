// What the two halves of the compiler share. Nothing outside them needs it.
#pragma once

#include "field/field.h"
#include "geom/pose.h"

typedef struct {
  Arena *arena; // null when the field has the room already
  Problems *problems;
  Field *field;
} Compiler;

// What a shape inherits from those around it.
typedef struct {
  Pose pose;
  int look;
} Setting;

// primitive.c. The operation that is returned may move when the next is emitted.
Op *compiler_emit(Compiler *compiler, OpKind kind, const Setting *setting, Vec3 size);
void compiler_emit_primitive(Compiler *compiler, const Shape *shape, Setting setting);

static inline Setting setting_moved(Setting setting, Pose local) {
  setting.pose = pose_compose(&setting.pose, &local);
  return setting;
}
