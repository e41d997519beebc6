// What the game tells the host's menus.

#ifndef MANIFEST_H
#define MANIFEST_H

#include "ficha.h"

void describe(FichaManifest *manifest, FichaLanguage language);

/// Locks the levels that the player has not reached, and marks those solved.
void offered_settings(FichaOffer *offer, const char *mode, const char *progress,
                      FichaLanguage language);

/// The id of a level's choice: its number, from 1.
const char *level_id(int level);

/// Its number and name.
const char *level_title(int level, FichaLanguage language);

#endif
