/* A hash table with open addressing. Probes are charged, so crafted collisions meet the budget. */
#include "css/pairs.h"

enum { FEWEST_PAIR_SLOTS = 64 };

static inline uint32_t *pair_slot(const struct pairs *pairs, struct pair pair)
{
    for (size_t i = hash_mix(pair.first, (uint64_t)pair.second << 24) >> 32;; i++) {
        uint32_t *slot = &pairs->slots.items[i & (pairs->slots.count - 1)];
        if (!*slot || memcmp(&pairs->list.items[*slot - 1], &pair, sizeof pair) == 0)
            return slot;
        spend(pairs->heap->guard, COST_SELECTOR_STEP);
    }
}

static NEVER_INLINE void pairs_grow(struct pairs *pairs)
{
    size_t count = MAX(4 * pairs->slots.count, FEWEST_PAIR_SLOTS);
    ARRAY_ZERO(pairs->heap, pairs->slots, count);
    for (uint32_t number = 1; number <= pairs->list.count; number++)
        *pair_slot(pairs, pair_at(pairs, number)) = number;
}

uint32_t pairs_add(struct pairs *pairs, uint32_t first, uint32_t second)
{
    if (2 * pairs->list.count >= pairs->slots.count)
        pairs_grow(pairs);
    uint32_t *slot = pair_slot(pairs, (struct pair){first, second});
    if (!*slot) {
        *ARRAY_PUSH(pairs->heap, pairs->list) = (struct pair){first, second};
        *slot = (uint32_t)pairs->list.count;
    }
    return *slot;
}
