/* What Google Docs, Word Online, Quill, Slack, Notion, TipTap and Evernote say of an <li>. */
#ifndef FLATTEN_PRODUCERS_EDITOR_ITEMS_H
#define FLATTEN_PRODUCERS_EDITOR_ITEMS_H

#include "flatten/producers/flat_lists.h"
#include "flatten/producers/markup.h"

struct editor_item {
    htmlruns_task task;
    uint32_t drawn_marker; /* a child that only draws its bullet or box, or 0 */
};

/* Google Docs indents each level by half an inch. */
enum { DOCS_PIXELS_PER_LEVEL = 48 };

static inline bool has_quill_class(const struct element *element)
{
    return SLICE_STARTS(raw_attribute_of(element, ATTR_CLASS), "ql-");
}

/* A first test, which few ordinary items pass. */
static inline bool may_be_editor_item(const struct element *element, const struct frame *frame)
{
    return element->present & (HAS(UNKNOWN) | HAS(STYLE)) || frame[-1].closing & HOLDS_FLAT_ITEMS ||
           frame->computed.style.margin_left >= DOCS_PIXELS_PER_LEVEL || has_quill_class(element);
}

/* Notion has a list for each item. */
static inline bool is_notion_list(const struct element *element)
{
    slice classes = raw_attribute_of(element, ATTR_CLASS);
    return SLICE_IS(classes, "to-do-list") || SLICE_IS(classes, "bulleted-list") ||
           SLICE_IS(classes, "numbered-list");
}

/* A first test for a <ul> or an <ol>. */
static inline bool may_be_editor_list(const struct walk *walk)
{
    const htmlruns_block *outer = flow_block(&walk->flow);
    return walk->element.present & HAS(UNKNOWN) || is_notion_list(&walk->element) ||
           (outer && outer->kind == HTMLRUNS_LIST);
}

PRIVATE void open_editor_list(struct flat_lists *flat, struct walk *walk, struct frame *frame);

/* Gives the element that is being opened its place, its number and its marker's style. */
PRIVATE struct editor_item open_editor_item(struct flat_lists *flat, struct walk *walk,
                                            struct frame *frame);

#endif
