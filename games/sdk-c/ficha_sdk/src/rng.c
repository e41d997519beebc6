// Chance, by the SplitMix64 generator. Replays depend on its exact numbers.

#include "internal.h"

#include <limits.h>

FichaRng ficha_rng(uint64_t seed) {
    return (FichaRng){seed};
}

static uint64_t next_bits(FichaRng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

int ficha_random(FichaRng *rng, int count) {
    ficha_in_range(count, 1, INT_MAX, "the count of ficha_random");
    // Of 64 bits, the remainder favours no number by more than one part in 2^33.
    return (int)(next_bits(rng) % (uint64_t)count);
}

void ficha_shuffle(FichaRng *rng, void *items, int count, size_t size) {
    unsigned char *bytes = items;
    for (int left = count; left > 1; left--) {
        unsigned char *last = bytes + (size_t)(left - 1) * size;
        unsigned char *drawn = bytes + (size_t)ficha_random(rng, left) * size;
        for (size_t i = 0; i < size; i++) {
            unsigned char byte = last[i];
            last[i] = drawn[i];
            drawn[i] = byte;
        }
    }
}
