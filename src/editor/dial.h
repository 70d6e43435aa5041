// The widgets for one setting's value, as the tuning panel and the lab show it.
#pragma once

#include "level/settings.h"
#include "ui/widgets.h"

// Returns its new value as a person would type it, or null.
const char *dial_draw(Ui *ui, Area row, const Key *key, const Settings *settings, Color color);
