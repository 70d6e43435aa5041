// Gives each `model` object its file's contents, and puts it in its place.
#include "level/level.h"

constexpr int MOST_MODELS = 1000;

static Model *obtain(Reader *reader, Level *level, const LevelSource *source, const Object *object) {
  ModelRequest request = {
      source->model ? source->model : file_beside(reader->arena, object->file.mark.source, object->file.text),
      object->skin, (ModelUp)object->up};
  Model *model = model_find(reader->arena, &level->models, request);
  if (model) return model;
  if (level->models.count == MOST_MODELS) {
    READER_ERROR(reader, object->mark, "too many different models; the limit is %d", MOST_MODELS);
    return nullptr;
  }
  if (source->heed_file) source->heed_file(source->context, request.path);
  if (source->previous) model = model_find(reader->arena, &source->previous->models, request);
  if (!model)
    model =
        model_load(request, source->model ? (Mark){source->model, 0, 0} : object->file.mark, reader->problems);
  reader->failures += !model;
  if (!model) return nullptr;
  model->users++;
  ARRAY_PUSH(reader->arena, &level->models, model);
  return model;
}

// With a `height`, the file's own origin and unit count for nothing: it stands on `at`, and is centred over it.
static Figure figure_for(const Object *object, bool stands_in) {
  Figure figure = {{object->at, object->rotation}, object->size, &object->model->body};
  if (isnan(object->height)) return figure;
  Bounds bounds = object->model->bounds;
  Vec3 size = bounds_size(bounds), foot = bounds_centre(bounds);
  foot.y = bounds.low.y;
  // One that is flat has no height to go by, and one that stands in for another must not be much wider.
  double extent = stands_in                         ? greater(size.y, vec3_most(size) / 1.5)
                  : size.y > vec3_most(size) / 1000 ? size.y
                                                    : vec3_most(size);
  figure.scale = vec3_scale(figure.scale, object->height / greater(extent, 1e-30));
  figure.pose.at = pose_apply(&figure.pose, vec3_negate(vec3_times(foot, figure.scale)));
  return figure;
}

void level_place_models(Reader *reader, Level *level, const LevelSource *source) {
  for (int i = 0; i < level->objects.count && reader->failures < READER_MOST_GUESSES; i++) {
    Object *object = &level->objects.items[i];
    if (object->kind != OBJECT_MODEL || !object->mark.source) continue;
    object->model = obtain(reader, level, source, object);
    if (!object->model) continue;
    object_set_solid(reader, object,
                     (Solid){SOLID_FIGURE, .figure = figure_for(object, source->model != nullptr)});
    if (farthest_in(object_bounds(object)) > FARTHEST)
      READER_ERROR(reader, object->mark, "this model reaches beyond the limit of %g m; give it a `height`",
                   FARTHEST);
  }
}
