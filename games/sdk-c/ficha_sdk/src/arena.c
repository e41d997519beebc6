// Memory that a game never has to free.

#include "internal.h"

#include <stdlib.h>
#include <string.h>

// Each allocation is a block of its own, so that a sanitizer can catch a game that keeps one.
struct FichaBlock {
    struct FichaBlock *older;
    max_align_t items[];
};

FichaArena ficha_call_arena;
FichaArena ficha_lasting_arena;

void *ficha_allocate(FichaArena *arena, size_t count, size_t size) {
    struct FichaBlock *block = NULL;
    if (size == 0 || count <= (SIZE_MAX - sizeof *block) / size) {
        block = calloc(1, sizeof *block + count * size);
    }
    if (!block) {
        ficha_fail("out of memory");
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->items;
}

void ficha_empty(FichaArena *arena) {
    while (arena->newest) {
        struct FichaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}

void *ficha_grow(void *items, size_t count, size_t size) {
    if (count == 0) {
        return ficha_allocate(&ficha_call_arena, 1, size);
    }
    // A wire list records no capacity. Its room doubles, so it is full at each power of two.
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) {
        return items;
    }
    return memcpy(ficha_allocate(&ficha_call_arena, 2 * count, size), items, count * size);
}
