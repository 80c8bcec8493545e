/* Finds an item's place among the blocks that were closed last. */
#include "flatten/producers/flat_lists.h"

enum { COLUMNS_PER_SKIPPED_LEVEL = 2, MOST_INLINE_WRAPPERS = 16 };

static htmlruns_block *block_at(const struct flow *flow, int32_t index)
{
    return &flow->text->blocks.items[index];
}

/* The last block in `parent` before block `limit`, if it is of that kind and no text follows it.
 * Else -1. */
static int32_t last_block_in(const struct flow *flow, int32_t parent, size_t limit,
                             htmlruns_block_kind kind)
{
    int32_t last = (int32_t)limit - 1;
    for (; last > parent && block_at(flow, last)->parent != parent;
         last = block_at(flow, last)->parent)
        spend(flow->text->heap.guard, COST_STEP);
    bool is_at_end = last > parent && ((uint32_t)last >= flow->placed_blocks ||
                                       block_at(flow, last)->end == flow_length(flow));
    return is_at_end && block_at(flow, last)->kind == kind ? last : -1;
}

static int32_t last_open_child(const struct flow *flow, htmlruns_block_kind kind)
{
    return last_block_in(flow, flow->open_block, flow->text->blocks.count, kind);
}

static unsigned skipped_levels(const htmlruns_block *list)
{
    return list->indent / COLUMNS_PER_SKIPPED_LEVEL;
}

/* Whether a closed list, within which levels start at `base`, is or leads to the item's own. */
static bool takes_item(const struct flow *flow, int32_t index, unsigned base, struct flat_item item)
{
    const htmlruns_block *list = block_at(flow, index);
    if (base + skipped_levels(list) != item.level)
        return base + skipped_levels(list) < item.level;
    int32_t last = last_block_in(flow, index, list->next, HTMLRUNS_ITEM);
    return last >= 0 && !(list->flags & HTMLRUNS_ORDERED) == !item.is_ordered &&
           !(item.is_ordered && item.has_number &&
             item.number != (int64_t)block_at(flow, last)->ordinal + 1);
}

/* Opens the last list in the open block again, or else a new one. Returns its level. */
static unsigned enter_list(struct flow *flow, unsigned base, struct flat_item item)
{
    int32_t last = last_open_child(flow, HTMLRUNS_LIST);
    if (last >= 0 && takes_item(flow, last, base, item)) {
        flow->open_block = last;
        return base + skipped_levels(flow_block(flow));
    }
    htmlruns_block *list = flow_open_block(flow, HTMLRUNS_LIST);
    list->indent = (uint8_t)((item.level - base) * COLUMNS_PER_SKIPPED_LEVEL);
    list->flags = item.is_ordered ? HTMLRUNS_ORDERED : 0;
    return item.level;
}

/* Takes the block of the list element away, or ends it, for enter_list() to choose anew. */
static void leave_list(struct flow *flow)
{
    if (!flow_block_is_empty(flow)) {
        flow_close_block(flow);
        return;
    }
    flow->open_block = flow_block(flow)->parent;
    flow->text->blocks.count--;
}

static void add_detour(struct flat_lists *flat, struct walk *walk, struct frame *frame,
                       struct detour detour)
{
    detour.element = frame->element;
    *ARRAY_PUSH(walk->document->heap, flat->detours) = detour;
    frame->closing |= CLOSES_HABIT;
}

bool may_be_flat_item(const struct frame *frame)
{
    const struct style *style = &frame->computed.style;
    /* An inline box gets its block late, when the item opens, and that would be within the list. */
    for (const struct frame *outer = frame - 1;
         !(outer->closing & CLOSES_BOX || outer->computed.style.display & DISPLAY_BREAKS); outer--)
        if (outer->computed.style.display & DISPLAY_ATOMIC || frame - outer > MOST_INLINE_WRAPPERS)
            return false;
    return (style->display == DISPLAY_BLOCK || style->display == DISPLAY_LIST_ITEM) &&
           !is_out_of_flow(style) && !frame[-1].computed.blockifies_children;
}

unsigned open_flat_item(struct flat_lists *flat, struct walk *walk, struct frame *frame,
                        struct flat_item item, bool is_loose)
{
    struct flow *flow = &walk->flow;
    bool had_gap = flow->has_gap, starts_list = !is_loose && flow_block_is_empty(flow);
    item.level = MIN(item.level, (unsigned)DEEPEST_FLAT_LEVEL);
    flow_boundary(flow, false);
    if (!is_loose)
        leave_list(flow);
    add_detour(flat, walk, frame, (struct detour){0, flow->open_block, !is_loose, true});
    size_t count = flow->text->blocks.count;
    unsigned depth = 0, level = enter_list(flow, 0, item);
    /* The margins between two list elements are none of the one list that they make. */
    flow->has_gap = had_gap && !(starts_list && count == flow->text->blocks.count);
    int32_t last;
    for (; (last = last_open_child(flow, HTMLRUNS_ITEM)) >= 0 && level < item.level; depth++) {
        flow->open_block = last;
        level = enter_list(flow, level + 1, item);
    }
    int64_t number = item.has_number ? item.number
                     : last >= 0     ? (int64_t)block_at(flow, last)->ordinal + 1
                                     : 1;
    *ARRAY_PUSH(walk->document->heap, flat->lists->open) =
        (struct list_numbering){number, 1, item.is_ordered};
    frame->computed.style.display = DISPLAY_LIST_ITEM;
    return depth;
}

void open_list_in_list(struct flat_lists *flat, struct walk *walk, struct frame *frame)
{
    struct flow *flow = &walk->flow;
    if (!(frame[-1].closing & CLOSES_BLOCK) || flow_block(flow)->kind != HTMLRUNS_LIST ||
        !may_be_flat_item(frame))
        return;
    int32_t item = last_open_child(flow, HTMLRUNS_ITEM);
    if (item < 0)
        return;
    add_detour(flat, walk, frame, (struct detour){.parent = flow->open_block});
    flow->open_block = item;
}

void close_flat_element(struct flat_lists *flat, struct walk *walk, const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    if (!flat->detours.count || ARRAY_LAST(flat->detours).element != frame->element)
        return;
    struct detour detour = flat->detours.items[--flat->detours.count];
    while ((detour.keeps_list ? flow_block(flow)->parent : flow->open_block) != detour.parent)
        flow_close_block(flow);
    if (detour.has_numbering)
        close_list(flat->lists);
}
