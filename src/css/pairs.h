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

/* `expected` is how many there may be; it only saves time. */
PRIVATE void pairs_reset(struct pairs *pairs, struct heap *heap, size_t expected);
PRIVATE void pairs_grow(struct pairs *pairs);

static inline struct pair pair_at(const struct pairs *pairs, uint32_t number)
{
    return pairs->list.items[(size_t)number - 1];
}

static inline uint64_t pair_bits(struct pair pair)
{
    return (uint64_t)pair.second << 32 | pair.first;
}

/* Probes are charged, so crafted collisions meet the budget. */
static inline uint32_t *pair_slot(const struct pairs *pairs, struct pair pair)
{
    uint64_t hash = pair_bits(pair) * 0x9e3779b97f4a7c15ULL;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        uint32_t *slot = &pairs->slots.items[i & (pairs->slots.count - 1)];
        if (!*slot || pair_bits(pair_at(pairs, *slot)) == pair_bits(pair))
            return slot;
        spend(pairs->heap->guard, COST_SELECTOR_STEP);
    }
}

static inline uint32_t pairs_add(struct pairs *pairs, uint32_t first, uint32_t second)
{
    uint32_t *slot = pair_slot(pairs, (struct pair){first, second});
    if (*slot)
        return *slot;
    *ARRAY_PUSH(pairs->heap, pairs->list) = (struct pair){first, second};
    *slot = (uint32_t)pairs->list.count;
    if (2 * pairs->list.count > pairs->slots.count)
        pairs_grow(pairs);
    return (uint32_t)pairs->list.count;
}

#endif
