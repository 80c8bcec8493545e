/* A converted text as GitHub-flavoured Markdown: the walk over its blocks. */
#include "output/markdown.h"

#include "base/wide.h"

enum { LONGEST_JOINED_ROW = 80 };

static size_t markdown_offset(const struct markdown *md, const char *p)
{
    return (size_t)(p - md->text->utf8);
}

static void write_lone_images(struct markdown *md, size_t offset)
{
    while (md->next_image < md->text->image_count && gather_lone_image(md, offset)) {
        begin_markdown_block(md, true);
        write_phrases(md);
    }
}

/* Markdown drops the spaces that a line starts with, but not no-break ones. */
static void keep_indentation(struct markdown *md, slice blanks)
{
    size_t columns = 0;
    for (const char *p = blanks.data; p < slice_end(blanks);) {
        uint32_t c = utf8_next(&p);
        columns += c == ' ' || c == NO_BREAK_SPACE;
    }
    for (size_t i = 0; columns > 1 && i < columns; i++)
        markdown_put(md, SLICE("\u00a0"));
}

/* A blank line ends a paragraph, and any other newline is a hard break. */
static void write_paragraphs(struct markdown *md, size_t start, size_t end)
{
    const char *p = md->text->utf8 + start, *stop = md->text->utf8 + end;
    for (bool continues = false; p < stop;) {
        slice line = slice_between(p, *p == '\n' ? p : scan_for(p, stop, '\n'));
        const char *first = skip_blanks(p, slice_end(line));
        p = slice_end(line) + 1;
        size_t gaps = md->gaps;
        if (first < slice_end(line))
            write_lone_images(md, markdown_offset(md, first));
        if (first == slice_end(line) ||
            !gather_phrases(md, slice_between(first, slice_end(line)))) {
            continues = false;
            continue;
        }
        if (continues && gaps == md->gaps) {
            markdown_put(md, SLICE("  "));
            continue_markdown_block(md, false);
            keep_indentation(md, slice_between(line.data, first));
        } else {
            begin_markdown_block(md, true);
            md->may_define = md->phrases.items[0].link || md->words.items[0] == '[';
        }
        size_t line_start = md->out->bytes.count;
        write_phrases(md);
        escape_line_start(md, line_start);
        continues = true;
    }
    write_lone_images(md, end);
}

static void write_markdown_heading(struct markdown *md, const htmlruns_block *heading)
{
    slice text = markdown_source(md, heading->start, heading->end);
    if (skip_blanks(text.data, slice_end(text)) == slice_end(text))
        return;
    begin_markdown_block(md, false);
    markdown_repeat(md, '#', heading->level);
    size_t start = md->out->bytes.count;
    markdown_put(md, SLICE(" "));
    md->place = IN_HEADING;
    write_joined_lines(md, text, SLICE(" "));
    md->place = IN_PARAGRAPH;
    escape_heading_end(md, start);
}

static void write_markdown_rule(struct markdown *md)
{
    /* After a bullet, dashes would make the whole line a rule. */
    bool may_follow_bullet = md->begun < md->containers.count;
    begin_markdown_block(md, false);
    markdown_put(md, may_follow_bullet ? SLICE("***") : SLICE("---"));
}

/* A label beside its value, say. Any other cell of a layout table makes paragraphs of its own. */
static bool is_one_line_row(const struct markdown *md, const htmlruns_block *row)
{
    slice text = markdown_source(md, row->start, row->end);
    if (text.length > LONGEST_JOINED_ROW || !is_short_line(text))
        return false;
    const unsigned plain =
        1 << HTMLRUNS_PARAGRAPH | 1 << HTMLRUNS_TABLE | 1 << HTMLRUNS_ROW | 1 << HTMLRUNS_CELL;
    for (const htmlruns_block *inner = row + 1; inner < md->text->blocks + row->next; inner++) {
        spend(md->out->heap.guard, COST_STEP);
        if (!is_among(inner->kind, plain) || inner->flags & HTMLRUNS_DATA)
            return false;
    }
    return true;
}

/* Writes a block that Markdown has no blocks inside. Returns false for any other. */
static bool write_leaf_block(struct markdown *md, const htmlruns_block *block)
{
    if (block->kind == HTMLRUNS_HEADING) {
        write_markdown_heading(md, block);
    } else if (block->kind == HTMLRUNS_PRE) {
        write_code_block(md, block);
    } else if (block->kind == HTMLRUNS_TABLE && block->flags & HTMLRUNS_DATA) {
        write_paragraphs(md, block->start, pipe_table_start(md->text, block));
        write_paragraphs(md, write_pipe_table(md, block), block->end);
    } else if (block->kind == HTMLRUNS_ROW && is_one_line_row(md, block)) {
        write_paragraphs(md, block->start, block->end);
    } else {
        return false;
    }
    return true;
}

/* Returns where the text goes on. */
static size_t write_up_to(struct markdown *md, size_t done, size_t end)
{
    if (done < end || md->next_image < md->text->image_count)
        write_paragraphs(md, done, end);
    return MAX(done, end);
}

static void write_markdown_blocks(struct markdown *md)
{
    const htmlruns_block *blocks = md->text->blocks;
    size_t done = 0, count = md->text->block_count;
    int32_t open = -1;
    for (size_t i = 0; i < count || open >= 0;) {
        if (open >= 0 && blocks[open].next <= i) {
            done = write_up_to(md, done, blocks[open].end);
            if (ARRAY_LAST(md->containers).block == &blocks[open])
                close_quote_or_item(md);
            open = blocks[open].parent;
            continue;
        }
        const htmlruns_block *block = &blocks[i];
        done = write_up_to(md, done, block->start);
        if (write_leaf_block(md, block)) {
            done = MAX(done, block->end);
            i = block->next;
            continue;
        }
        if (block->kind == HTMLRUNS_RULE)
            write_markdown_rule(md);
        else if (block->kind == HTMLRUNS_QUOTE || block->kind == HTMLRUNS_ITEM)
            open_quote_or_item(md, block);
        done = MAX(done, block->content_start);
        open = (int32_t)i++;
    }
    write_up_to(md, done, md->text->length);
}

static void write_markdown(sink *out, const htmlruns_text *text, const void *options)
{
    (void)options;
    if (!out->markdown) {
        ARRAY(struct markdown) state = {0};
        out->markdown = memset(ARRAY_PUSH(&out->heap, state), 0, sizeof *out->markdown);
    }
    struct markdown *md = out->markdown;
    md->out = out;
    md->text = text;
    md->run = text->runs;
    md->next_image = md->containers.count = md->prefix.count = md->gaps = 0;
    md->has_lines = md->may_define = false;
    md->place = IN_PARAGRAPH;
    open_quote_or_item(md, NULL);
    md->begun = 1;
    write_markdown_blocks(md);
    if (md->has_lines)
        markdown_put(md, SLICE("\n"));
}

htmlruns_status htmlruns_write_markdown(const htmlruns_text *text, htmlruns_output *output)
{
    PREFER_WIDE(write_markdown(text, output));
    if (text && text->storage && text->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_writer(write_markdown, text, NULL, output);
}
