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

static inline slice task_box(htmlruns_task task)
{
    return task == HTMLRUNS_TASK_DONE ? SLICE("[x]") : SLICE("[ ]");
}

/* Makes a task of the item that begins here, with a box in place of its bullet or after its number.
 * Returns false where none begins. */
PRIVATE bool mark_task(struct flow *flow, htmlruns_task task, uint32_t labels);

#endif
