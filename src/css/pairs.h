/* Numbers distinct pairs of integers from 1 up, as base/names.h does strings. */
#ifndef CSS_PAIRS_H
#define CSS_PAIRS_H

#include "base/names.h"

struct pair {
    uint32_t first, second;
};

struct pairs {
    struct heap *heap;
    ARRAY(struct pair) list;
    index_array slots;
};

static inline void pairs_reset(struct pairs *pairs, struct heap *heap)
{
    pairs->heap = heap;
    pairs->list.count = pairs->slots.count = 0;
}

PRIVATE uint32_t pairs_add(struct pairs *pairs, uint32_t first, uint32_t second);

static inline struct pair pair_at(const struct pairs *pairs, uint32_t number)
{
    return pairs->list.items[number - 1];
}

#endif
