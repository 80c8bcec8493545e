/* Which blocks an excerpt keeps. A list or table that has lost its shape gives way to its content.
 */
#include "text/excerpt.h"

enum block_fate {
    BLOCK_CUT,       /* with all that is in it */
    BLOCK_DISSOLVED, /* what is in it goes to its parent */
    BLOCK_TRIMMED,
    BLOCK_WHOLE
};

/* An empty block, such as a rule, has the offset of the text after it. */
static enum block_fate fate_of_empty(const struct excerpt *excerpt, const htmlruns_block *block)
{
    const struct piece *piece = piece_after(excerpt, block->start - (block->start > 0));
    bool is_inside = piece && !piece->stand_in.length &&
                     (piece->start < block->start || !piece->start) &&
                     (block->start < piece->end || piece->end == excerpt->text->styled.bytes.count);
    return is_inside || block->kind == HTMLRUNS_CELL ? BLOCK_WHOLE : BLOCK_CUT;
}

static enum block_fate fate_by_text(const struct excerpt *excerpt, const htmlruns_block *block)
{
    int outer = block->parent < 0 ? BLOCK_TRIMMED : excerpt->block_fates.items[block->parent];
    if (outer == BLOCK_CUT || outer == BLOCK_WHOLE)
        return (enum block_fate)outer;
    if (block->start == block->end)
        return fate_of_empty(excerpt, block);
    const struct piece *piece = piece_after(excerpt, block->start);
    if (!piece || piece->start >= block->end)
        return BLOCK_CUT;
    if (piece->stand_in.length && piece->start <= block->start) {
        /* A stand-in keeps the block that it fills, so that it has its role. */
        if (block->end <= piece->end)
            return block->role && piece->start == block->start ? BLOCK_TRIMMED : BLOCK_CUT;
        return piece->start == block->start ? BLOCK_TRIMMED : BLOCK_DISSOLVED;
    }
    if (piece->start <= block->start && block->end <= piece->end)
        return BLOCK_WHOLE;
    bool has_lost_marker = piece->start > block->start || piece->end <= block->content_start;
    return block->kind == HTMLRUNS_ITEM && has_lost_marker ? BLOCK_DISSOLVED : BLOCK_TRIMMED;
}

/* A list needs an item, and a table needs each row that is left to have all its cells. */
static bool keeps_its_shape(const struct excerpt *excerpt, uint32_t index)
{
    const htmlruns_block *blocks = excerpt->text->blocks.items;
    const char *fates = excerpt->block_fates.items;
    bool has_part = false;
    for (uint32_t part = index + 1; part < blocks[index].next; part = blocks[part].next) {
        if (fates[part] < BLOCK_TRIMMED)
            continue;
        has_part |= blocks[part].kind == HTMLRUNS_ITEM || blocks[part].kind == HTMLRUNS_ROW;
        for (uint32_t cell = part + 1;
             blocks[part].kind == HTMLRUNS_ROW && cell < blocks[part].next;
             cell = blocks[cell].next)
            if (fates[cell] < BLOCK_TRIMMED)
                return false;
    }
    return has_part;
}

static bool has_dissolved(const struct excerpt *excerpt, uint32_t index)
{
    const htmlruns_block *block = &excerpt->text->blocks.items[index];
    const char *fates = excerpt->block_fates.items;
    if (block->kind == HTMLRUNS_ROW || block->kind == HTMLRUNS_CELL)
        return block->parent >= 0 && fates[block->parent] == BLOCK_DISSOLVED;
    return (block->kind == HTMLRUNS_LIST || block->kind == HTMLRUNS_TABLE) &&
           fates[index] == BLOCK_TRIMMED && !keeps_its_shape(excerpt, index);
}

static void decide_block_fates(struct excerpt *excerpt)
{
    const text_builder *text = excerpt->text;
    ARRAY_ZERO(excerpt->heap, excerpt->block_fates, text->blocks.count);
    char *fates = excerpt->block_fates.items;
    for (size_t i = 0; i < text->blocks.count; i++)
        fates[i] = (char)fate_by_text(excerpt, &text->blocks.items[i]);
    for (uint32_t i = 0; i < text->blocks.count; i++)
        if (fates[i] != BLOCK_CUT && has_dissolved(excerpt, i))
            fates[i] = BLOCK_DISSOLVED;
}

/* A cell that is one no more starts a line. */
static void untab_cell(struct excerpt *excerpt, uint32_t start)
{
    char *bytes = excerpt->styled.bytes.items;
    while (start > 1 && start < excerpt->styled.bytes.count && bytes[--start] == '\t')
        bytes[start] = '\n';
}

/* `floor` is where the last block before it ends, or its parent's content starts. */
static void place_block(const struct excerpt *excerpt, htmlruns_block *block, uint32_t floor,
                        uint32_t ceiling)
{
    struct range placed = place_range(excerpt, block->start, block->end);
    uint32_t marker = block->content_start - block->start;
    block->start = MIN(MAX(placed.start, floor), ceiling);
    block->end = MIN(MAX(placed.end, block->start), ceiling);
    block->content_start = MIN(block->start + marker, block->end);
}

static void add_heading_block(const struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    (void)ARRAY_PUSH(&text->heap, text->blocks);
    htmlruns_block *blocks = text->blocks.items;
    for (size_t i = text->blocks.count - 1; i > 0; i--) {
        blocks[i] = blocks[i - 1];
        blocks[i].parent += blocks[i].parent >= 0;
        blocks[i].next++;
    }
    blocks[0] = (htmlruns_block){.kind = HTMLRUNS_HEADING,
                                 .level = 1,
                                 .parent = -1,
                                 .next = 1,
                                 .end = (uint32_t)excerpt->heading.length,
                                 .colspan = 1,
                                 .rowspan = 1};
}

void cut_blocks(struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    htmlruns_block *blocks = text->blocks.items;
    uint32_t length = (uint32_t)excerpt->styled.bytes.count, count = 0;
    decide_block_fates(excerpt);
    /* For each old block, 1 + the index of the new one that takes what was in it, or 0. */
    ARRAY_ZERO(excerpt->heap, excerpt->block_numbers, text->blocks.count);
    uint32_t *numbers = excerpt->block_numbers.items;
    int32_t open = -1;
    for (size_t i = 0; i < text->blocks.count; i++) {
        htmlruns_block block = blocks[i];
        enum block_fate fate = (enum block_fate)excerpt->block_fates.items[i];
        numbers[i] = block.parent < 0 ? 0 : numbers[block.parent];
        if (fate == BLOCK_DISSOLVED && block.kind == HTMLRUNS_CELL)
            untab_cell(excerpt, place_range(excerpt, block.start, block.end).start);
        if (fate < BLOCK_TRIMMED)
            continue;
        block.parent = (int32_t)numbers[i] - 1;
        uint32_t floor = block.parent < 0 ? 0 : blocks[block.parent].content_start;
        bool has_neighbour = false;
        for (; open != block.parent; open = blocks[open].parent) {
            has_neighbour = blocks[open].next == i; /* it is still the old number */
            blocks[open].next = count;
            floor = blocks[open].end;
        }
        place_block(excerpt, &block, floor, open < 0 ? length : blocks[open].end);
        block.flags &= has_neighbour ? UINT32_MAX : ~(uint32_t)HTMLRUNS_BESIDE;
        /* What it was indented from is gone. */
        if (fate == BLOCK_TRIMMED && block.end - block.start == length)
            block.indent = 0;
        open = (int32_t)count;
        blocks[count] = block;
        numbers[i] = ++count;
    }
    for (; open >= 0; open = blocks[open].parent)
        blocks[open].next = count;
    text->blocks.count = count;
    if (excerpt->heading.length)
        add_heading_block(excerpt);
}
