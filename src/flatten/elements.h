/* The list of the elements that labels match. */
#ifndef FLATTEN_ELEMENTS_H
#define FLATTEN_ELEMENTS_H

#include "flatten/walk.h"

struct elements {
    index_array open; /* the first entry of each open one */
    struct names seen_attributes;
};

/* Adds an entry for each of the labels, which are bits. */
PRIVATE void open_labelled(struct elements *elements, struct walk *walk, uint32_t labels);
PRIVATE void close_labelled(struct elements *elements, struct walk *walk);

#endif
