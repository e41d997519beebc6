// Pictures, motion and sound, for the terminals that have them.

#ifndef MEDIA_H
#define MEDIA_H

#include "ficha.h"

void list_assets(FichaAssets *assets);

void show_scene(const FichaMatch *match, FichaScene *scene, int seat, FichaLanguage language);

#endif
