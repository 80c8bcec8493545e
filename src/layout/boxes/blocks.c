/* The walk over the blocks: what each kind puts around its text. */
#include "layout/boxes/blocks.h"

#include "layout/boxes/row.h"
#include "layout/measure.h"

enum { BLOCK_INDENT = 2, DEEPEST_UNDERLINED_HEADING = 2 };

/* An open block. */
struct container {
    const htmlruns_block *block;
    uint32_t marker_width;                             /* of a list: its widest */
    enum { NO_CELL, SHORT_CELL, LONG_CELL } last_cell; /* of a row: the last that had text */
    struct table_progress progress;
    uint8_t role, level;
    bool has_prefix, is_stacked, is_in_item, is_in_quote;
};

static htmlruns_align align_in(const struct container *container)
{
    if (container->is_in_item && container->role != HTMLRUNS_ROLE_CODE_BLOCK &&
        container->block->flags & HTMLRUNS_RIGHT_TO_LEFT)
        return HTMLRUNS_ALIGN_RIGHT;
    /* A table stands at the left, so its caption does too. */
    return container->is_in_item || container->role == HTMLRUNS_ROLE_CODE_BLOCK ||
                   (container->role == HTMLRUNS_ROLE_CAPTION &&
                    container[-1].block->kind == HTMLRUNS_TABLE)
               ? HTMLRUNS_ALIGN_LEFT
               : (htmlruns_align)container->block->align;
}

static struct text_format format_in(const struct place *place, const struct container *container)
{
    return (struct text_format){
        container->role,
        container->level,
        {.align = place->is_compact ? HTMLRUNS_ALIGN_LEFT : align_in(container),
         .keeps_space = container->block->flags & HTMLRUNS_KEEPS_SPACE,
         .sets_buttons_apart = !place->is_compact}};
}

/* The text of the innermost block, between two of its children or its ends. */
static ALWAYS_INLINE void lay_out_text(const struct place *place, const struct container *container,
                                       uint32_t start, uint32_t end)
{
    const char *text = place->layout->in->utf8;
    bool keeps_space = container->block->flags & HTMLRUNS_KEEPS_SPACE;
    uint32_t first = start, last = end;
    while (first < end && text[first] == '\n')
        first++;
    page_note_newlines(place->page, first - start, keeps_space);
    while (last > first && (text[last - 1] == '\n' || text[last - 1] == '\t'))
        last--;
    spend(place->layout->heap->guard, (end - start) - (last - first));
    if (first == last)
        return;

    struct text_format format = format_in(place, container);
    paragraph_lay_out(place->maker->paragraph, place->page, first, last, &format);

    size_t newlines = 0;
    for (; last < end; last++)
        newlines += text[last] == '\n';
    page_note_newlines(place->page, newlines, keeps_space);
}

/* A border parts things, so it is nothing at either end of the text. */
static void add_border_rule(const struct place *place, const htmlruns_block *block)
{
    if (block->flags & HTMLRUNS_RULE_ABOVE && !place->is_compact && block->start &&
        block->start < place->layout->in->length)
        page_add_rule(place->page, block->start);
}

/* Spacer rows leave a blank line, and that is all. */
static void lay_out_empty_block(const struct place *place, const htmlruns_block *block)
{
    if (place->is_compact)
        return;
    if (block->kind == HTMLRUNS_ROW)
        page_want_blank_line(place->page);
    for (const htmlruns_block *inner = block; inner < block_after(place->layout, block); inner++) {
        if (inner->kind == HTMLRUNS_RULE && !(inner->flags & HTMLRUNS_RULE_ABOVE))
            page_add_rule(place->page, block->start);
        add_border_rule(place, inner);
    }
}

static size_t marker_width_of(const struct layout *layout, const htmlruns_block *item)
{
    return width_of(layout, input_between(layout, item->start, item->content_start));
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
    return (struct prefix){
        PREFIX_MARKER, width + item->indent, item->start, item->content_start, own, false};
}

/* For a member of a row that is stacked. */
static void separate_cell(const struct place *place, const htmlruns_block *cell,
                          struct container *row)
{
    slice text = block_text(place->layout, cell);
    if (place->is_compact || is_blank(place->layout, text))
        return;
    bool is_long =
        !is_within_columns(place->layout, text, place->page->room) || !is_short_line(text);
    if (cell->flags & HTMLRUNS_PADDED_ABOVE || (row->last_cell && is_long) ||
        row->last_cell == LONG_CELL)
        page_want_blank_line(place->page);
    row->is_stacked |= row->last_cell && is_long;
    row->last_cell = is_long ? LONG_CELL : SHORT_CELL;
}

/* Some editors make a pre of every line, and those stay together. */
static bool has_code_at(const struct layout *layout, const htmlruns_block *block,
                        uint32_t neighbour)
{
    const htmlruns_block *other =
        neighbour < layout->in->block_count ? &layout->in->blocks[neighbour] : NULL;
    return other && other->kind == HTMLRUNS_PRE &&
           (other->end + 1 == block->start || other->start == block->end + 1);
}

/* Returns its indent. Mail that is one pre, or quotes one, has been wrapped for the full width. */
static uint32_t start_code(const struct place *place, const struct container *own)
{
    const htmlruns_block *block = own->block;
    if (!has_code_at(place->layout, block, (uint32_t)(block - place->layout->in->blocks) - 1))
        set_apart(place);
    return place->is_compact || own->is_in_quote ||
                   block->end - block->start == place->layout->in->length
               ? 0
               : BLOCK_INDENT;
}

static bool shows_heading(const struct place *place, const htmlruns_block *block)
{
    return !place->is_compact && !is_blank(place->layout, block_text(place->layout, block));
}

static ALWAYS_INLINE struct prefix prepare_block(const struct place *place, struct container *own,
                                                 struct container *outer)
{
    const struct layout *layout = place->layout;
    struct page *page = place->page;
    const htmlruns_block *block = own->block;
    struct prefix prefix = {.kind = PREFIX_INDENT, .width = block->indent};
    switch (block->kind) {
    case HTMLRUNS_HEADING:
        own->role = HTMLRUNS_ROLE_HEADING;
        own->level = block->level;
        if (!shows_heading(place, block))
            break;
        page_start_heading(page);
        if (block->level > DEEPEST_UNDERLINED_HEADING && align_in(own) == HTMLRUNS_ALIGN_LEFT)
            prefix = (struct prefix){.kind = PREFIX_HASHES, .width = block->level + 1U};
        break;
    case HTMLRUNS_LIST:
        own->marker_width = widest_number(layout, block);
        if (outer->block->kind == HTMLRUNS_LIST ||
            (outer->block->kind == HTMLRUNS_ITEM && !outer->has_prefix))
            prefix.width += BLOCK_INDENT;
        break;
    case HTMLRUNS_ITEM:
        prefix = prefix_for_item(layout, block, outer);
        own->is_in_item |= prefix.kind == PREFIX_MARKER;
        if (place->is_compact)
            page_drop_blank_lines(page);
        break;
    case HTMLRUNS_PRE:
        own->role = HTMLRUNS_ROLE_CODE_BLOCK;
        prefix.width = start_code(place, own);
        break;
    case HTMLRUNS_DEFINITION: prefix.width = MAX(prefix.width, BLOCK_INDENT); break;
    case HTMLRUNS_TERM: own->role = HTMLRUNS_ROLE_TERM; break;
    case HTMLRUNS_CAPTION: own->role = HTMLRUNS_ROLE_CAPTION; break;
    case HTMLRUNS_CELL: separate_cell(place, block, outer); break;
    case HTMLRUNS_TABLE:
        if (block->flags & HTMLRUNS_DATA)
            set_apart(place);
        break;
    case HTMLRUNS_ROW:
        if (outer->block->flags & HTMLRUNS_DATA)
            set_apart(place);
        break;
    default: break;
    }
    if (block->kind == HTMLRUNS_QUOTE || block->flags & HTMLRUNS_BAR_LEFT) {
        prefix = (struct prefix){.kind = PREFIX_QUOTE, .width = 2};
        own->is_in_quote = true;
    }
    prefix.is_mirrored = block->flags & HTMLRUNS_RIGHT_TO_LEFT && !place->is_compact &&
                         block->kind != HTMLRUNS_PRE && prefix.kind != PREFIX_HASHES;
    return prefix;
}

/* An image with no text, at a block's very start, may be in it or before it. This is the guess. */
static bool takes_leading_images(const htmlruns_block *block)
{
    return is_among(block->kind, 1 << HTMLRUNS_PARAGRAPH | 1 << HTMLRUNS_TABLE | 1 << HTMLRUNS_ROW |
                                     1 << HTMLRUNS_CELL) &&
           !(block->flags & HTMLRUNS_DATA);
}

/* Returns where its text begins. A marker that has no room to hang stays part of the text. */
static uint32_t open_container(struct blocks *walk, const struct place *place,
                               const htmlruns_block *block)
{
    if (place->layout->options.image_box && !place->depth && !takes_leading_images(block))
        lay_out_images_before(place->maker->paragraph, place->page, block->start);
    struct container *own = ARRAY_PUSH(place->layout->heap, walk->containers), *outer = own - 1;
    *own = (struct container){.block = block,
                              .role = outer->role,
                              .level = outer->level,
                              .is_in_item = outer->is_in_item,
                              .is_in_quote = outer->is_in_quote};
    if (block->flags & HTMLRUNS_BESIDE && !is_short_line(block_text(place->layout, block)))
        set_apart(place);
    if (block->kind != HTMLRUNS_CELL || !outer->last_cell)
        add_border_rule(place, block);
    struct prefix prefix = prepare_block(place, own, outer);
    own->has_prefix = prefix.width && page_push_prefix(place->page, prefix);
    return own->has_prefix ? block->content_start : block->start;
}

static void close_container(const struct place *place, const struct container *own)
{
    const htmlruns_block *block = own->block;
    if (block->kind == HTMLRUNS_HEADING && block->level <= DEEPEST_UNDERLINED_HEADING &&
        shows_heading(place, block))
        page_underline_heading(place->page, block->level == 1 ? SLICE("═") : SLICE("─"),
                               align_in(own));
    if (block->flags & HTMLRUNS_PADDED_BELOW || (own->is_stacked && block->kind == HTMLRUNS_ROW) ||
        (block->kind == HTMLRUNS_PRE && !has_code_at(place->layout, block, block->next)))
        set_apart(place);
    if (!own->has_prefix)
        return;
    /* An empty item keeps its number, though not its bullet. */
    if (block->kind == HTMLRUNS_ITEM && block->flags & HTMLRUNS_ORDERED)
        page_show_prefixes(place->page, block->start);
    page_pop_prefix(place->page);
}

/* Lays out what needs no container. Returns the last block of that, or NULL. */
static const htmlruns_block *lay_out_whole(struct blocks *walk, const struct place *place,
                                           const htmlruns_block *block)
{
    const struct container *outer = &ARRAY_LAST(walk->containers);
    /* The first member of a row is alone in its box. */
    if (starts_row(place->layout, block) && place->depth < DEEPEST_BOX &&
        (block->kind == HTMLRUNS_ROW || block->next < outer->block->next)) {
        /* Its members' containers may move the outer one. */
        struct table_progress progress = outer->progress;
        struct text_format format = format_in(place, outer);
        const htmlruns_block *last = lay_out_rows(&walk->tables, place, block, &format, &progress);
        ARRAY_LAST(walk->containers).progress = progress;
        if (last)
            return last;
    }
    if (block->start < block->end)
        return NULL;
    lay_out_empty_block(place, block);
    return block;
}

/* `root` is the block of a container that has been pushed, and `index` that of its first child. */
static void walk_blocks(struct blocks *walk, const struct place *place, const htmlruns_block *root,
                        uint32_t index)
{
    const htmlruns_block *blocks = place->layout->in->blocks;
    size_t depth = walk->containers.count - 1;
    for (uint32_t position = root->start;;) {
        const struct container *open = &ARRAY_LAST(walk->containers);
        bool has_child = index < open->block->next;
        uint32_t end = has_child ? blocks[index].start : open->block->end;
        if (position < end)
            lay_out_text(place, open, position, end);
        const htmlruns_block *last;
        if (!has_child) {
            if (--walk->containers.count == depth)
                return;
            close_container(place, open);
            position = end;
        } else if ((last = lay_out_whole(walk, place, &blocks[index]))) {
            position = MAX(position, last->end);
            index = last->next;
        } else {
            position = open_container(walk, place, &blocks[index++]);
        }
    }
}

static void fill_box(void *context, const struct place *place, const htmlruns_block *block)
{
    struct blocks *walk = context;
    const htmlruns_block root = {.start = block->start, .end = block->end, .next = block->next};
    uint32_t index = (uint32_t)(block - place->layout->in->blocks);
    /* A cell is laid out again for each row that it spans, and each table that it is in. */
    spend(place->layout->heap->guard, (uint64_t)COST_SELECTOR_STEP * (block->next - index));
    struct container *own = ARRAY_PUSH(place->layout->heap, walk->containers);
    bool is_bare = block->kind == HTMLRUNS_CELL || block->kind == HTMLRUNS_PARAGRAPH ||
                   block->kind == HTMLRUNS_DEFINITION;
    *own = (struct container){
        .block = is_bare ? block : &root, .role = own[-1].role, .level = own[-1].level};
    walk_blocks(walk, place, own->block, index + is_bare);
}

void lay_out_blocks(struct blocks *blocks, struct paragraph *paragraph, struct page *page)
{
    const htmlruns_text *in = page->layout->in;
    const htmlruns_block whole = {.end = (uint32_t)in->length, .next = (uint32_t)in->block_count};
    blocks->containers.count = 0;
    *ARRAY_PUSH(page->layout->heap, blocks->containers) = (struct container){.block = &whole};
    blocks->maker.fill = fill_box;
    blocks->maker.context = blocks;
    blocks->maker.paragraph = paragraph;
    walk_blocks(blocks,
                &(struct place){.layout = page->layout, .maker = &blocks->maker, .page = page},
                &whole, 0);
}
