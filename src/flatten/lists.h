/* Numbering list items, and their markers. */
#ifndef FLATTEN_LISTS_H
#define FLATTEN_LISTS_H

#include "flatten/walk.h"

struct list_numbering {
    int64_t next;
    int step;
    bool is_ordered; /* it is an <ol> */
};

struct lists {
    ARRAY(struct list_numbering) open; /* the first is for items outside any list */
};

PRIVATE void start_lists(struct lists *lists, struct heap *heap);

/* These describe the block that has just been opened. */
PRIVATE void open_list(struct lists *lists, struct walk *walk, const struct style *style);
PRIVATE void open_item(struct lists *lists, struct walk *walk, const struct frame *frame);

static inline void close_list(struct lists *lists)
{
    lists->open.count--;
}

/* CSS's counter(list-item). */
static inline int64_t last_item_number(const struct lists *lists)
{
    return ARRAY_LAST(lists->open).next - ARRAY_LAST(lists->open).step;
}

/* Adds clean text and a space as the marker of the open item, which is still empty. */
PRIVATE void add_item_marker(struct flow *flow, slice marker, uint32_t labels);

/* Makes a task list's box the marker of the item that it begins. Returns false elsewhere. */
PRIVATE bool replace_bullet(struct flow *flow, slice marker, uint32_t labels);

#endif
