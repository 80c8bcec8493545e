/* The walk over the blocks: what each kind puts around its text. */
#include "layout/layout.h"

enum { BLOCK_INDENT = 2, UNLIMITED_RULE_WIDTH = 40, DEEPEST_UNDERLINED_HEADING = 2 };

static htmlruns_align align_in(const struct container *container)
{
    /* A table stands at the left, so its caption does too. */
    return container->is_in_item || container->role == HTMLRUNS_ROLE_CODE_BLOCK ||
                   (container->role == HTMLRUNS_ROLE_CAPTION &&
                    container[-1].block->kind == HTMLRUNS_TABLE)
               ? HTMLRUNS_ALIGN_LEFT
               : (htmlruns_align)container->block->align;
}

static void note_newlines(struct layout *layout, size_t count, bool keeps_space)
{
    struct page *page = &layout->page;
    page->newlines += count;
    if (page->newlines > 1)
        page->blank_lines = MAX(page->blank_lines, keeps_space ? page->newlines - 1 : 1);
}

/* The text of the innermost block, between two of its children or its ends. */
static ALWAYS_INLINE void lay_out_text(struct layout *layout, uint32_t start, uint32_t end)
{
    if (start >= end)
        return;
    const struct container *container = &ARRAY_LAST(layout->containers);
    const char *text = layout->in->utf8;
    bool keeps_space = container->block->flags & HTMLRUNS_KEEPS_SPACE;
    uint32_t first = start, last = end;
    while (first < end && text[first] == '\n')
        first++;
    note_newlines(layout, first - start, keeps_space);
    while (last > first && (text[last - 1] == '\n' || text[last - 1] == '\t'))
        last--;
    spend(layout->heap->guard, (end - start) - (last - first));
    if (first == last)
        return;

    slice bytes = input_between(layout, first, last);
    if (!borrow_paragraph(layout, first, last, container)) {
        add_to_paragraph(layout, first, last, container);
        bytes = bytes_slice(&layout->paragraph.styled.bytes);
    }
    wrap_paragraph(layout, bytes, align_in(container), keeps_space);

    size_t newlines = 0;
    for (; last < end; last++)
        newlines += text[last] == '\n';
    note_newlines(layout, newlines, keeps_space);
}

static void add_rule(struct layout *layout, uint32_t source)
{
    const struct page *page = &layout->page;
    size_t width = page->width == UNLIMITED_WIDTH ? UNLIMITED_RULE_WIDTH : page->room;
    if (page->is_after_rule || page->is_cell)
        return;
    /* Its margins have been merged into the one break before it. */
    bool has_margins = page->blank_lines;
    start_line(layout, source);
    add_to_line(layout, SLICE("─"), width, HTMLRUNS_ROLE_RULE);
    end_line(layout, width);
    layout->page.is_after_rule = true;
    layout->page.blank_lines = has_margins;
}

/* Spacer rows leave a blank line, and that is all. */
static void lay_out_empty_block(struct layout *layout, const htmlruns_block *block)
{
    if (block->kind == HTMLRUNS_ROW && !layout->page.is_cell)
        want_blank_line(layout);
    for (const htmlruns_block *inner = block; inner < layout->in->blocks + block->next; inner++)
        if (inner->kind == HTMLRUNS_RULE)
            add_rule(layout, block->start);
}

static size_t marker_width_of(const struct layout *layout, const htmlruns_block *item)
{
    return text_width(input_between(layout, item->start, item->content_start));
}

/* Numbers end in one column. Bullets and task boxes each take their own width. */
static uint32_t widest_number(const struct layout *layout, const htmlruns_block *list)
{
    const htmlruns_block *blocks = layout->in->blocks;
    size_t widest = 0;
    for (const htmlruns_block *item = list + 1; item < blocks + list->next;
         item = blocks + item->next)
        if (item->flags & HTMLRUNS_ORDERED && item->content_start - item->start > widest)
            widest = MAX(widest, marker_width_of(layout, item));
    return (uint32_t)widest;
}

static struct prefix prefix_for_item(const struct layout *layout, const htmlruns_block *item,
                                     const struct container *outer)
{
    uint32_t own = (uint32_t)marker_width_of(layout, item);
    if (!own)
        return (struct prefix){.kind = PREFIX_INDENT, .width = item->indent};
    uint32_t width = item->flags & HTMLRUNS_ORDERED ? MAX(own, outer->marker_width) : own;
    return (struct prefix){PREFIX_MARKER, width + item->indent, item->start, item->content_start,
                           own};
}

static void separate_cell(struct layout *layout, const htmlruns_block *cell, struct container *row)
{
    slice text = block_text(layout, cell);
    if (layout->page.is_cell || is_blank(layout, text))
        return;
    bool is_long = text.length > layout->page.room || !is_short_line(text);
    if (cell->flags & HTMLRUNS_PADDED_ABOVE ||
        (row->last_cell_size && (is_long || row->last_cell_size > layout->page.room)))
        want_blank_line(layout);
    row->last_cell_size = is_long ? UINT32_MAX : (uint32_t)text.length;
}

static ALWAYS_INLINE struct prefix prepare_block(struct layout *layout, struct container *own,
                                                 struct container *outer)
{
    const htmlruns_block *block = own->block;
    struct prefix prefix = {.kind = PREFIX_INDENT, .width = block->indent};
    switch (block->kind) {
    case HTMLRUNS_HEADING:
        own->role = HTMLRUNS_ROLE_HEADING;
        own->level = block->level;
        layout->page.widest = 0;
        if (layout->page.is_cell || is_blank(layout, block_text(layout, block)))
            break;
        want_blank_line(layout);
        layout->page.is_after_underline = false;
        if (block->level > DEEPEST_UNDERLINED_HEADING && align_in(own) == HTMLRUNS_ALIGN_LEFT)
            prefix = (struct prefix){.kind = PREFIX_HASHES, .width = block->level + 1U};
        break;
    case HTMLRUNS_QUOTE: prefix = (struct prefix){.kind = PREFIX_QUOTE, .width = 2}; break;
    case HTMLRUNS_LIST:
        own->marker_width = widest_number(layout, block);
        if (outer->block->kind == HTMLRUNS_LIST ||
            (outer->block->kind == HTMLRUNS_ITEM && !outer->has_prefix))
            prefix.width += BLOCK_INDENT;
        break;
    case HTMLRUNS_ITEM:
        prefix = prefix_for_item(layout, block, outer);
        own->is_in_item |= prefix.kind == PREFIX_MARKER;
        layout->page.blank_lines *= !layout->page.is_cell;
        break;
    case HTMLRUNS_PRE:
        own->role = HTMLRUNS_ROLE_CODE_BLOCK;
        /* A whole message in <pre> has been wrapped for the full width already. */
        prefix.width = layout->page.is_cell || layout->page.room < layout->page.width ||
                               block->end - block->start == layout->in->length
                           ? 0
                           : BLOCK_INDENT;
        break;
    case HTMLRUNS_DEFINITION: prefix.width = MAX(prefix.width, BLOCK_INDENT); break;
    case HTMLRUNS_TERM: own->role = HTMLRUNS_ROLE_TERM; break;
    case HTMLRUNS_CAPTION: own->role = HTMLRUNS_ROLE_CAPTION; break;
    case HTMLRUNS_CELL: separate_cell(layout, block, outer); break;
    case HTMLRUNS_TABLE:
        if (block->flags & HTMLRUNS_DATA && !layout->page.is_cell)
            want_blank_line(layout);
        break;
    case HTMLRUNS_ROW:
        if (outer->block->flags & HTMLRUNS_DATA && !layout->page.is_cell)
            want_blank_line(layout);
        break;
    default: break;
    }
    return prefix;
}

/* Returns where its text begins. A marker that has no room to hang stays part of the text. */
static ALWAYS_INLINE uint32_t open_container(struct layout *layout, const htmlruns_block *block)
{
    struct container *own = ARRAY_PUSH(layout->heap, layout->containers), *outer = own - 1;
    *own = (struct container){.block = block,
                              .role = outer->role,
                              .level = outer->level,
                              .is_in_item = outer->is_in_item};
    struct prefix prefix = prepare_block(layout, own, outer);
    own->has_prefix = prefix.width && push_prefix(layout, prefix);
    return own->has_prefix ? block->content_start : block->start;
}

/* The line takes the place of the blank one below the heading. */
static void underline_heading(struct layout *layout, const struct container *heading)
{
    struct page *page = &layout->page;
    size_t width = MIN(page->widest, page->room);
    if (!width || page->is_cell || heading->level > DEEPEST_UNDERLINED_HEADING)
        return;
    page->blank_lines = 0;
    start_line(layout, page->source);
    size_t spaces = align_line(layout, align_in(heading), width);
    add_spaces(layout, spaces);
    add_to_line(layout, (slice){heading->level == 1 ? "═" : "─", sizeof "─" - 1}, width,
                HTMLRUNS_ROLE_RULE);
    end_line(layout, spaces + width);
    page->is_after_rule = page->is_after_underline = true;
}

/* An empty item keeps its number, though not its bullet. */
static void show_unused_number(struct layout *layout, const htmlruns_block *item)
{
    if (!(item->flags & HTMLRUNS_ORDERED) ||
        layout->page.started_prefixes == layout->prefixes.count)
        return;
    start_line(layout, item->start);

    end_empty_line(layout);
}

static ALWAYS_INLINE void close_container(struct layout *layout)
{
    const struct container *own = &layout->containers.items[--layout->containers.count];
    if (own->block->kind == HTMLRUNS_HEADING)
        underline_heading(layout, own);
    if (own->block->flags & HTMLRUNS_PADDED_BELOW && !layout->page.is_cell)
        want_blank_line(layout);
    if (own->has_prefix && own->block->kind == HTMLRUNS_ITEM)
        show_unused_number(layout, own->block);
    if (own->has_prefix)
        pop_prefix(layout);
}

/* NOLINTNEXTLINE(misc-no-recursion): once, for the cells of a table, in which no grid is made */
void lay_out_content(struct layout *layout, const htmlruns_block *root)
{
    const htmlruns_block *blocks = layout->in->blocks;
    const htmlruns_block whole = {.end = (uint32_t)layout->in->length,
                                  .next = (uint32_t)layout->in->block_count};
    uint32_t index = root ? (uint32_t)(root - blocks) + 1 : 0, position = root ? root->start : 0;
    size_t depth = layout->containers.count + 1;
    /* A cell is laid out again for each row that it spans, and each table that it is in. */
    spend(layout->heap->guard, root ? (uint64_t)COST_SELECTOR_STEP * (root->next - index) : 0);
    *ARRAY_PUSH(layout->heap, layout->containers) =
        (struct container){.block = root ? root : &whole};
    for (;;) {
        const htmlruns_block *open = ARRAY_LAST(layout->containers).block, *last;
        bool has_child = index < open->next;
        lay_out_text(layout, position, has_child ? blocks[index].start : open->end);
        if (!has_child) {
            if (layout->containers.count == depth)
                break;
            close_container(layout);
            position = open->end;
            continue;
        }
        const htmlruns_block *block = &blocks[index];
        if (block->start == block->end) {
            lay_out_empty_block(layout, block);
            position = MAX(position, block->end);
            index = block->next;
        } else if (block->kind == HTMLRUNS_ROW && root &&
                   is_short_line(block_text(layout, block))) {
            /* Within a cell, a short row of another table is a line with tabs. */
            lay_out_text(layout, block->start, block->end);
            position = block->end;
            index = block->next;
        } else if (block->kind == HTMLRUNS_ROW && !root && (last = lay_out_rows(layout, block))) {
            position = last->end;
            index = last->next;
        } else {
            position = open_container(layout, block);
            index++;
        }
    }
    layout->containers.count--;
}
