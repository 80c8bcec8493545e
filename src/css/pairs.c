/* Sizes the hash table of pairs, which has open addressing. */
#include "css/pairs.h"

enum { FEWEST_PAIR_SLOTS = 16, MOST_FIRST_PAIR_SLOTS = 2048 };

void pairs_reset(struct pairs *pairs, struct heap *heap, size_t expected)
{
    size_t count = FEWEST_PAIR_SLOTS;
    while (count < MIN(2 * expected, MOST_FIRST_PAIR_SLOTS))
        count *= 2;
    pairs->heap = heap;
    pairs->list.count = 0;
    ARRAY_ZERO(heap, pairs->slots, count);
}

void pairs_grow(struct pairs *pairs)
{
    size_t count = 4 * pairs->slots.count;
    while (count < 2 * pairs->list.count)
        count *= 2;
    ARRAY_ZERO(pairs->heap, pairs->slots, count);
    for (uint32_t number = 1; number <= pairs->list.count; number++)
        *pair_slot(pairs, pair_at(pairs, number)) = number;
}
