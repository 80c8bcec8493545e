/* Where each element's text lies, for choosing a part of the document afterwards. */
#ifndef FLATTEN_OUTLINE_H
#define FLATTEN_OUTLINE_H

#include "flatten/walk.h"

/* In the order in which they open. Hidden elements have none. */
struct outline_entry {
    uint32_t element;    /* an index into the document's values */
    int32_t parent;      /* an index into the entries, or -1 */
    uint32_t start, end; /* in the text; see flow_settle_range() */
    uint8_t display, position;
    bool is_selected;
};

struct outline {
    ARRAY(struct outline_entry) entries;
    int32_t open;
};

static inline void start_outline(struct outline *outline)
{
    outline->entries.count = 0;
    outline->open = -1;
}

static inline void open_outline_entry(struct outline *outline, const struct walk *walk,
                                      const struct frame *frame, bool is_selected)
{
    const struct style *style = &frame->computed.style;
    *ARRAY_PUSH(walk->document->heap, outline->entries) = (struct outline_entry){
        frame->element,  outline->open, flow_next_offset(&walk->flow), 0, style->display,
        style->position, is_selected};
    outline->open = (int32_t)outline->entries.count - 1;
}

static inline void close_outline_entry(struct outline *outline, const struct walk *walk)
{
    struct outline_entry *entry = &outline->entries.items[outline->open];
    entry->end = flow_length(&walk->flow);
    outline->open = entry->parent;
}

#endif
