/* Where each element's text lies, for choosing a part of the document afterwards. */
#ifndef FLATTEN_OUTLINE_H
#define FLATTEN_OUTLINE_H

#include "flatten/walk.h"
#include "text/excerpt.h"

/* In the order in which they open. Hidden elements have none. */
struct outline_entry {
    uint32_t element;              /* an index into the document's values */
    int32_t parent;                /* an index into the entries, or -1 */
    struct range text;             /* see flow_settle_range() */
    struct range images, labelled; /* the entries of the text's images and elements that it holds */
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
    const text_builder *text = walk->flow.text;
    struct outline_entry *entry = ARRAY_PUSH(walk->document->heap, outline->entries);
    entry->element = frame->element;
    entry->parent = outline->open;
    entry->text.start = flow_next_offset(&walk->flow);
    entry->images.start = (uint32_t)text->images.count;
    entry->labelled.start = (uint32_t)text->elements.count;
    entry->display = frame->computed.style.display;
    entry->position = frame->computed.style.position;
    entry->is_selected = is_selected;
    outline->open = (int32_t)outline->entries.count - 1;
}

static inline void close_outline_entry(struct outline *outline, const struct walk *walk)
{
    struct outline_entry *entry = &outline->entries.items[outline->open];
    entry->text.end = flow_length(&walk->flow);
    entry->images.end = (uint32_t)walk->flow.text->images.count;
    entry->labelled.end = (uint32_t)walk->flow.text->elements.count;
    outline->open = entry->parent;
}

#endif
