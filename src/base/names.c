/* A hash table with open addressing. Probes are charged, so crafted collisions meet the budget. */
#include "base/names.h"

enum { FEWEST_NAME_SLOTS = 64 };

static inline uint32_t *name_slot(const struct names *names, slice text, uint32_t hash)
{
    size_t mask = names->slots.count - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        uint32_t *slot = &names->slots.items[i];
        if (!*slot)
            return slot;
        if (names->list.items[*slot - 1].hash == hash) {
            slice known = names_text(names, *slot);
            if (padded_equal(known, text) || (names->ignore_case && slice_alike(known, text)))
                return slot;
            spend(names->heap->guard, text.length);
        }
        spend(names->heap->guard, COST_STEP);
    }
}

uint32_t names_find(const struct names *names, slice text, uint32_t hash)
{
    return names->slots.count ? *name_slot(names, text, hash) : 0;
}

static void names_grow(struct names *names)
{
    size_t count = MAX(4 * names->slots.count, FEWEST_NAME_SLOTS);
    while (count <= 2 * names->expected)
        count *= 2;
    ARRAY_ZERO(names->heap, names->slots, count);
    for (uint32_t number = 1; number <= names->list.count; number++)
        *name_slot(names, names_text(names, number), names->list.items[number - 1].hash) = number;
}

uint32_t names_add(struct names *names, slice text)
{
    if (2 * names->list.count >= names->slots.count)
        names_grow(names);
    uint32_t hash = name_hash(text), *slot = name_slot(names, text, hash);
    if (!*slot) {
        *ARRAY_PUSH(names->heap, names->list) =
            (struct name){text.data, (uint32_t)text.length, hash};
        *slot = (uint32_t)names->list.count;
    }
    return *slot;
}
