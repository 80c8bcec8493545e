/* Real nesting for lists whose items only say how deep they are. Each item opens again the blocks
 * that it belongs in, which end where it starts, so nothing stays open between items. */
#ifndef FLATTEN_PRODUCERS_FLAT_LISTS_H
#define FLATTEN_PRODUCERS_FLAT_LISTS_H

#include "flatten/lists.h"

enum { DEEPEST_FLAT_LEVEL = 8 };

struct flat_item {
    unsigned level; /* from 0 */
    bool is_ordered;
    bool has_number; /* else it follows the item before it */
    int32_t number;
};

/* Where to return to when an element ends. */
struct detour {
    uint32_t element;
    int32_t parent;  /* all blocks within this one are closed, */
    bool keeps_list; /* but for the outermost */
    bool has_numbering;
};

struct flat_lists {
    struct lists *lists;
    ARRAY(struct detour) detours;
};

/* Whether the element that is being opened stands where it could become an item. */
PRIVATE bool may_be_flat_item(const struct frame *frame);

/* Makes it one, in the open list or, with `is_loose`, in one that has no element. Returns how deep
 * it has come to be. */
PRIVATE unsigned open_flat_item(struct flat_lists *flat, struct walk *walk, struct frame *frame,
                                struct flat_item item, bool is_loose);

/* A list that stands directly in a list belongs to the item before it. */
PRIVATE void open_list_in_list(struct flat_lists *flat, struct walk *walk, struct frame *frame);

/* After the element's box has closed. */
PRIVATE void close_flat_element(struct flat_lists *flat, struct walk *walk,
                                const struct frame *frame);

#endif
