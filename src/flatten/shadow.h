/* Declarative shadow roots: a template that shows in place of its siblings, whose slots show them.
 */
#ifndef FLATTEN_SHADOW_H
#define FLATTEN_SHADOW_H

#include "flatten/walk.h"

struct shadows {
    byte_array is_slotted; /* by value: of several slots with one name, only the first is filled */
};

PRIVATE bool is_shadow_root(struct document *document, uint32_t index);

/* The first of the values that the slot shows, or 0 where it shows its own children. */
PRIVATE uint32_t fill_slot(struct shadows *shadows, struct document *document, uint32_t slot);

/* The first from `index` on, among its siblings, that is assigned to the slot; or 0. */
PRIVATE uint32_t next_assigned(struct document *document, uint32_t slot, uint32_t index);

#endif
