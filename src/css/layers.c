/* Numbers and ranks layers. */
#include "css/layers.h"

void layers_reset(struct layers *layers, struct heap *heap)
{
    names_reset(&layers->names, heap, false);
    pairs_reset(&layers->numbers, heap, 0);
}

uint32_t named_layer(struct layers *layers, uint32_t outer, slice name)
{
    return pairs_add(&layers->numbers, outer, names_add(&layers->names, name));
}

uint32_t anonymous_layer(struct layers *layers, uint32_t outer)
{
    return pairs_add(&layers->numbers, outer, UINT32_MAX - (uint32_t)layers->numbers.list.count);
}

void rank_layers(struct layers *layers)
{
    uint32_t count = (uint32_t)layers->numbers.list.count;
    ARRAY_ZERO(layers->numbers.heap, layers->ranks, count + 1);
    ARRAY_ZERO(layers->numbers.heap, layers->sizes, count + 1);
    uint32_t *ranks = layers->ranks.items, *sizes = layers->sizes.items;
    /* First, how far each is below the one around it: past all that its later siblings hold. */
    for (uint32_t layer = count; layer; layer--) {
        uint32_t outer = pair_at(&layers->numbers, layer).first;
        ranks[layer] = sizes[outer] + 1;
        sizes[outer] += sizes[layer] + 1;
    }
    ranks[0] = count;
    for (uint32_t layer = 1; layer <= count; layer++)
        ranks[layer] = ranks[pair_at(&layers->numbers, layer).first] - ranks[layer];
}
