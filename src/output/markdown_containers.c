/* Starts Markdown's lines: the markers of quotes and items, and the blank lines between blocks.
 * A container begins with its first content, so an empty one leaves nothing. */
#include "output/markdown.h"

enum { LARGEST_ITEM_NUMBER = 999999999 };

void open_quote_or_item(struct markdown *md, const htmlruns_block *block)
{
    *ARRAY_PUSH(&md->out->heap, md->containers) = (struct nesting){.block = block};
}

void close_quote_or_item(struct markdown *md)
{
    struct nesting *closed = &md->containers.items[--md->containers.count], *outer = closed - 1;
    if (md->begun <= md->containers.count)
        return;
    md->begun = md->containers.count;
    md->prefix.count = outer->prefix_length;
    outer->is_loose = md->gaps != closed->gaps_before;
}

void continue_markdown_block(struct markdown *md, bool is_empty)
{
    /* Nothing before a newline is amended, so the output may have it. */
    char *p = sink_reserve(md->out, md->prefix.count + 1);
    *p++ = '\n';
    if (md->prefix.count) {
        markdown_charge(md, md->prefix.count);
        p = copy_padded(p, bytes_slice(&md->prefix));
        while (is_empty && p[-1] == ' ')
            p--;
    }
    sink_commit(md->out, p);
}

static uint32_t item_number(const htmlruns_block *item)
{
    return (uint32_t)MAX(0, MIN(item->ordinal, LARGEST_ITEM_NUMBER));
}

/* A renderer counts on from a list's first number. Another delimiter starts another list. */
static char item_delimiter(const struct nesting *outer, const htmlruns_block *item)
{
    if (!(item->flags & HTMLRUNS_ORDERED))
        return '-';
    if (outer->delimiter != '.' && outer->delimiter != ')')
        return '.';
    return (outer->delimiter == '.') == (item_number(item) == outer->number + 1) ? '.' : ')';
}

static bool follows_without_gap(const struct nesting *outer, const htmlruns_block *block)
{
    if (block->kind != HTMLRUNS_ITEM)
        return false;
    bool is_nested = outer->block && outer->block->kind == HTMLRUNS_ITEM;
    char delimiter = item_delimiter(outer, block);
    if (outer->delimiter)
        return !outer->is_loose && (is_nested || delimiter == outer->delimiter);
    /* Only these may interrupt a paragraph. */
    return is_nested && (delimiter == '-' || item_number(block) == 1);
}

static void begin_container(struct markdown *md, struct nesting *container)
{
    struct nesting *outer = container - 1;
    const htmlruns_block *block = container->block;
    char *start = markdown_room(md, MOST_DIGITS + 2), *p = start;
    if (block->kind == HTMLRUNS_QUOTE) {
        outer->delimiter = 0;
        sink_commit(md->out, PUT(p, "> "));
        bytes_append(&md->out->heap, &md->prefix, SLICE("> "));
    } else {
        outer->delimiter = item_delimiter(outer, block);
        outer->number = item_number(block);
        if (outer->delimiter != '-')
            p = format_decimal(p, outer->number);
        *p++ = outer->delimiter;
        *p++ = ' ';
        sink_commit(md->out, p);
        ARRAY_RESERVE(&md->out->heap, md->prefix, MOST_DIGITS + 2);
        fill_padded(md->prefix.items + md->prefix.count, ' ', (size_t)(p - start));
        md->prefix.count += (size_t)(p - start);
    }
    container->prefix_length = md->prefix.count;
    container->gaps_before = md->gaps;
}

static void leave_blank_line(struct markdown *md)
{
    continue_markdown_block(md, true);
    md->gaps++;
}

/* Only a paragraph can have a box, so one is made where the item starts with something else. */
static void write_task_box(struct markdown *md, htmlruns_task task, bool has_paragraph)
{
    markdown_put(md, task == HTMLRUNS_TASK_DONE ? SLICE("[x] ") : SLICE("[ ] "));
    if (has_paragraph)
        return;
    markdown_put(md, SLICE("&nbsp;"));
    leave_blank_line(md);
    continue_markdown_block(md, false);
}

void begin_markdown_block(struct markdown *md, bool is_paragraph)
{
    struct nesting *next = &md->containers.items[md->begun], *last = &ARRAY_LAST(md->containers);
    if (md->has_lines) {
        if (next > last || !follows_without_gap(next - 1, next->block))
            leave_blank_line(md);
        continue_markdown_block(md, false);
    }
    for (; next <= last; next++) {
        begin_container(md, next);
        if (next->block->task)
            write_task_box(md, next->block->task, is_paragraph && next == last);
    }
    md->begun = md->containers.count;
    md->has_lines = true;
    md->may_define = false;
    last->delimiter = 0;
}
