// The state of one match: one level, played by one player.

#ifndef MATCH_H
#define MATCH_H

#include "ficha.h"
#include "progress.h"
#include "rules.h"

/// The kinds of message.
enum { CRATE_CORNERED, OUT_OF_MOVES };

struct FichaMatch {
    int level; ///< An index into LEVELS.
    Warehouse warehouse;
    Progress progress; ///< As it was when the match began.
    FichaMessages messages;
    FichaCues cues;
    bool has_jumped; ///< Whether the keeper was last moved by starting over.
};

#endif
