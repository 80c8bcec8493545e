/* Code spans and fenced blocks, in which Markdown has no escapes. */
#include "output/markdown.h"

/* Renderers stop counting a longer fence's backticks. */
enum { SHORTEST_FENCE = 3, LONGEST_FENCE = 64 };

static size_t most_backticks(slice code)
{
    size_t most = 0;
    for (const char *p = code.data, *end = slice_end(code); (p = scan_for(p, end, '`')) < end;) {
        const char *first = p;
        while (p < end && *p == '`')
            p++;
        most = MAX(most, (size_t)(p - first));
    }
    return most;
}

static ALWAYS_INLINE vec test_amended_in_code(vec v)
{
    return vec_or(vec_is(v, '|'), vec_is(v, 0xc2));
}

/* Editors indent with no-break spaces, which no compiler takes. */
static void write_code_text(struct markdown *md, slice code)
{
    char *out = markdown_room(md, 2 * code.length);
    for (const char *p = code.data, *end = slice_end(code); p < end;) {
        const char *stop = scan(p, end, test_amended_in_code);
        out = copy_padded(out, slice_between(p, stop));
        if ((p = stop) == end)
            break;
        uint32_t c = utf8_next(&p);
        if (c == '|' && is_in_pipe_table(md))
            *out++ = '\\';
        out = utf8_put(out, c == NO_BREAK_SPACE ? ' ' : c);
    }
    sink_commit(md->out, out);
}

void write_code_span(struct markdown *md, slice code, unsigned marks)
{
    size_t fence = most_backticks(code) + 1;
    /* Link definitions and a table's cells are found before code spans are. */
    if (fence > LONGEST_FENCE || (md->may_define && slice_find(code, SLICE("]:"))) ||
        (is_in_pipe_table(md) && slice_find(code, SLICE("\\|")))) {
        markdown_put(md, SLICE("<code>"));
        write_escaped_words(md, code, marks);
        markdown_put(md, SLICE("</code>"));
        return;
    }
    bool is_padded = code.data[0] == '`' || slice_end(code)[-1] == '`';
    markdown_repeat(md, '`', fence);
    markdown_repeat(md, ' ', is_padded);
    write_code_text(md, code);
    markdown_repeat(md, ' ', is_padded);
    markdown_repeat(md, '`', fence);
}

static bool is_language_name(slice name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!is_alnum(name.data[i]) && !is_one_of(name.data[i], "+-#._"))
            return false;
    return true;
}

/* From the first line that shows something to the end of the last. */
static slice without_blank_lines(slice code)
{
    const char *first = skip_blanks(code.data, slice_end(code)), *end = slice_end(code);
    if (first == end)
        return padded_empty();
    while (is_space(end[-1]))
        end--;
    while (first > code.data && first[-1] != '\n')
        first--;
    return slice_between(first, end);
}

void write_code_block(struct markdown *md, const htmlruns_block *pre)
{
    slice code = without_blank_lines(markdown_source(md, pre->start, pre->end));
    if (!code.length)
        return;
    size_t fence = MAX(most_backticks(code) + 1, SHORTEST_FENCE);
    /* No line that is indented can end the block. */
    slice indent = fence > LONGEST_FENCE ? SLICE("    ") : padded_empty();
    fence = MIN(fence, LONGEST_FENCE);
    begin_markdown_block(md, false);
    markdown_repeat(md, '`', fence);
    if (pre->language && is_language_name(own_slice(md->text->languages[pre->language - 1]))) {
        markdown_charge(md, md->text->languages[pre->language - 1].length);
        markdown_put(md, own_slice(md->text->languages[pre->language - 1]));
    }
    for (const char *p = code.data; p < slice_end(code);) {
        slice line = slice_between(p, scan_for(p, slice_end(code), '\n'));
        p = slice_end(line) + 1;
        continue_markdown_block(md, !line.length);
        if (line.length && indent.length)
            markdown_put(md, indent);
        write_code_text(md, line);
    }
    continue_markdown_block(md, false);
    markdown_repeat(md, '`', fence);
}
