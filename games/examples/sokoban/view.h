// What the player sees.

#ifndef VIEW_H
#define VIEW_H

#include "ficha.h"

void show(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language);

#endif
