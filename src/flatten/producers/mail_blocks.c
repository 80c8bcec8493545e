/* Gives each part of a mail a block with its role: one that it fills, or else a new one. A part
 * that crosses the edge of a block gets one on each side. */
#include "flatten/producers/mail.h"

struct role_giving {
    text_builder *text;
    const htmlruns_block *old;
    uint32_t next_old, old_count;
    const struct mail_part *part, *parts_end;
    uint32_t offset; /* all before it is done */
    int32_t open;    /* among the new blocks */
};

static htmlruns_block *open_role_block(struct role_giving *giving, htmlruns_block block)
{
    block.parent = giving->open;
    giving->open = (int32_t)giving->text->blocks.count;
    htmlruns_block *added = ARRAY_PUSH(&giving->text->heap, giving->text->blocks);
    *added = block;
    return added;
}

static void close_role_block(struct role_giving *giving)
{
    htmlruns_block *block = &giving->text->blocks.items[giving->open];
    block->next = (uint32_t)giving->text->blocks.count;
    giving->open = block->parent;
}

/* Copies the next old block and all that is in it. */
static void copy_old_blocks(struct role_giving *giving)
{
    uint32_t first = giving->next_old, shift = (uint32_t)giving->text->blocks.count - first;
    for (uint32_t i = first; i < giving->old[first].next; i++) {
        htmlruns_block *block = ARRAY_PUSH(&giving->text->heap, giving->text->blocks);
        *block = giving->old[i];
        block->parent = i == first ? giving->open : block->parent + (int32_t)shift;
        block->next += shift;
    }
    giving->next_old = giving->old[first].next;
}

/* Covers as much of the part as lies side by side in the open block, whose old children end at
 * `children_end`. */
static void cover_part(struct role_giving *giving, struct range range, uint32_t children_end)
{
    static const htmlruns_block outermost;
    const htmlruns_block *old = giving->old;
    uint32_t after = giving->next_old;
    while (after < children_end && old[after].end <= range.end && old[after].start < range.end)
        after = old[after].next;
    if (after < children_end)
        range.end = MIN(range.end, old[after].start);
    giving->offset = range.end;
    const char *bytes = giving->text->styled.bytes.items;
    uint32_t last_end = range.start;
    for (uint32_t i = giving->next_old; i < after; i = old[i].next)
        last_end = old[i].end;
    while (range.end > last_end && is_space(bytes[range.end - 1]))
        range.end--;

    htmlruns_block outer = giving->open < 0 ? outermost : giving->text->blocks.items[giving->open];
    const htmlruns_block *first = giving->next_old < after ? &old[giving->next_old] : NULL;
    bool is_filled = first && first->next == after && first->start == range.start &&
                     first->end == range.end && !first->role;
    bool may_wrap = !is_filled && range.start < range.end && outer.kind != HTMLRUNS_LIST &&
                    outer.kind != HTMLRUNS_TABLE && outer.kind != HTMLRUNS_ROW;
    if (may_wrap)
        open_role_block(giving, (htmlruns_block){.start = range.start,
                                                 .content_start = range.start,
                                                 .end = range.end,
                                                 .colspan = 1,
                                                 .rowspan = 1,
                                                 .align = outer.align,
                                                 .flags = outer.flags & (HTMLRUNS_KEEPS_SPACE |
                                                                         HTMLRUNS_RIGHT_TO_LEFT),
                                                 .role = (uint8_t)giving->part->role});
    while (giving->next_old < after) {
        size_t index = giving->text->blocks.count;
        copy_old_blocks(giving);
        if (!may_wrap)
            giving->text->blocks.items[index].role = (uint8_t)giving->part->role;
    }
    if (may_wrap)
        close_role_block(giving);
}

/* What is left of the parts' next one, up to `limit`. Breaks are skipped as far as `next_edge`. */
static struct range rest_of_part(struct role_giving *giving, uint32_t next_edge, uint32_t limit)
{
    const char *bytes = giving->text->styled.bytes.items;
    while (giving->offset < next_edge && is_one_of(bytes[giving->offset], "\n\t"))
        giving->offset++;
    while (giving->part < giving->parts_end && giving->part->text.end <= giving->offset)
        giving->part++;
    if (giving->part == giving->parts_end)
        return (struct range){limit, limit};
    return (struct range){MAX(giving->part->text.start, giving->offset),
                          MIN(giving->part->text.end, limit)};
}

void add_mail_blocks(struct mail *mail, struct walk *walk)
{
    text_builder *text = walk->flow.text;
    mail->old_blocks.count = 0;
    for (size_t i = 0; i < text->blocks.count; i++)
        *ARRAY_PUSH(walk->document->heap, mail->old_blocks) = text->blocks.items[i];
    struct role_giving giving = {.text = text,
                                 .old = mail->old_blocks.items,
                                 .old_count = (uint32_t)text->blocks.count,
                                 .part = mail->parts.items,
                                 .parts_end = mail->parts.items + mail->parts.count,
                                 .open = -1};
    text->blocks.count = 0;
    for (;;) {
        /* Until it is closed, a copy has the old block's `next`. */
        const htmlruns_block *open = giving.open < 0 ? NULL : &text->blocks.items[giving.open];
        uint32_t limit = open ? open->end : (uint32_t)text->styled.bytes.count,
                 children_end = open ? open->next : giving.old_count;
        const htmlruns_block *child =
            giving.next_old < children_end ? &giving.old[giving.next_old] : NULL;
        struct range rest = rest_of_part(&giving, child ? child->start : limit, limit);
        bool is_next =
            rest.start < rest.end && (!child || rest.start < child->start ||
                                      (rest.start == child->start && child->end <= rest.end));
        if (is_next) {
            cover_part(&giving, rest, children_end);
        } else if (child) {
            giving.offset = MAX(giving.offset, child->content_start);
            open_role_block(&giving, *child);
            giving.next_old++;
        } else if (open) {
            giving.offset = MAX(giving.offset, limit);
            close_role_block(&giving);
        } else {
            return;
        }
    }
}
