/* Counts items as the HTML Standard does. */
#include "flatten/lists.h"

#include "flatten/ordinals.h"
#include "flatten/visibility.h"

void start_lists(struct lists *lists, struct heap *heap)
{
    lists->open.count = 0;
    *ARRAY_PUSH(heap, lists->open) = (struct list_numbering){1, 1, false};
}

static int32_t count_items(const struct document *document, uint32_t list)
{
    int32_t count = 0;
    for (uint32_t i = value_at(document, list)->first_child; i; i = value_at(document, i)->next)
        count += value_at(document, i)->tag == TAG_LI;
    return count;
}

NEVER_INLINE void open_list(struct lists *lists, struct walk *walk, const struct style *style)
{
    const struct element *element = &walk->element;
    struct list_numbering numbering = {1, 1, false};
    if (element->tag == TAG_OL) {
        if (element->present & HAS(REVERSED))
            numbering =
                (struct list_numbering){count_items(walk->document, element->index), -1, false};
        numbering.next = integer_of(element, ATTR_START, (int32_t)numbering.next);
    }
    numbering.is_ordered = element->tag == TAG_OL;
    if (style->list_style & LIST_ORDERED ||
        ((style->list_style == LIST_NONE || style->list_style == LIST_UNKNOWN) &&
         numbering.is_ordered))
        flow_block(&walk->flow)->flags |= HTMLRUNS_ORDERED;
    *ARRAY_PUSH(walk->document->heap, lists->open) = numbering;
}

/* A marker is not part of a link or a highlight that the list happens to be in. */
void add_item_marker(struct flow *flow, slice marker, uint32_t labels)
{
    htmlruns_style style = unstyled;
    set_style_kind(&style, HTMLRUNS_GENERATED, HTMLRUNS_ROLE_TEXT, 0, labels);
    flow_enclosed(flow, SLICE(""), marker, SLICE(" "), &style);
    flow_end_marker(flow);
}

NEVER_INLINE void open_item(struct lists *lists, struct walk *walk, const struct frame *frame)
{
    struct list_numbering *numbering = &ARRAY_LAST(lists->open);
    htmlruns_block *item = flow_block(&walk->flow);
    uint32_t style = frame->computed.style.list_style;
    if (style == LIST_UNKNOWN)
        style = numbering->is_ordered ? LIST_DECIMAL : LIST_DISC;
    item->ordinal = integer_of(&walk->element, ATTR_VALUE,
                               (int32_t)MAX(-INT32_MAX, MIN(numbering->next, INT32_MAX)));
    numbering->next = (int64_t)item->ordinal + numbering->step;
    if (style == LIST_NONE || !is_readable(&frame->computed.style) ||
        walk->element.tag == TAG_SUMMARY || frame->closing & HAS_OWN_MARKER)
        return;
    if (is_bullet(style)) {
        add_item_marker(&walk->flow, bullet_text(style), frame->run.labels);
        return;
    }
    char marker[LONGEST_ORDINAL + PADDING], *end = format_ordinal(marker, item->ordinal, style);
    if (style & LIST_ORDERED) {
        item->flags |= HTMLRUNS_ORDERED;
        *end++ = '.';
    }
    add_item_marker(&walk->flow, slice_between(marker, end), frame->run.labels);
}

bool mark_task(struct flow *flow, htmlruns_task task, uint32_t labels)
{
    htmlruns_block *item = flow_block(flow);
    if (item && item->kind == HTMLRUNS_PARAGRAPH && item->parent >= 0)
        item = &flow->text->blocks.items[item->parent];
    if (!item || item->kind != HTMLRUNS_ITEM)
        return false;
    uint32_t index = (uint32_t)(item - flow->text->blocks.items);
    bool is_placed = index < flow->placed_blocks;
    if (is_placed && (index + 1 != flow->placed_blocks ||
                      item->content_start != flow_length(flow) || flow->newlines || flow->tabs))
        return false;
    if (item->task) /* its editor has said so, and draws the box as well */
        return item->task == task;
    if (is_placed && !(item->flags & HTMLRUNS_ORDERED))
        styled_truncate(&flow->text->styled, item->start);
    item->task = (uint8_t)task;
    add_item_marker(flow, task_box(task), labels);
    /* A paragraph around the box starts after it. */
    item->content_start = flow_length(flow);
    flow->placed_blocks = index + 1;
    return true;
}
