/* Cascade layers (CSS Cascade 5, section 6.4). They are numbered from 1, inside layer 0. */
#ifndef CSS_LAYERS_H
#define CSS_LAYERS_H

#include "css/pairs.h"

struct layers {
    struct names names;
    struct pairs numbers; /* of the layer around it and its name */
    index_array ranks, sizes;
};

PRIVATE void layers_reset(struct layers *layers, struct heap *heap);
PRIVATE uint32_t named_layer(struct layers *layers, uint32_t outer, slice name);
PRIVATE uint32_t anonymous_layer(struct layers *layers, uint32_t outer);

/* Fills in `ranks`. A layer outranks those inside it, and those declared before it. */
PRIVATE void rank_layers(struct layers *layers);

#endif
