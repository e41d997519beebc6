// The whole SDK as one file to compile, so that a game's build command outlives changes in src/.

#include "src/arena.c"
#include "src/assets.c"
#include "src/boards.c"
#include "src/bots.c"
#include "src/cues.c"
#include "src/exports.c"
#include "src/extras.c"
#include "src/fail.c"
#include "src/inputs.c"
#include "src/manifests.c"
#include "src/plans.c"
#include "src/rng.c"
#include "src/scenes.c"
#include "src/setups.c"
#include "src/text.c"
#include "src/views.c"

#ifdef __wasm__
#include "src/linking.c"
#include "src/log.c"
#else
#include "src/testing.c"
#endif
