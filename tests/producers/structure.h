/* Renders blocks and tokens: "list(item(• a list(item(◦ b))))", "pre:c({keyword|int} n)". */
#ifndef TESTS_PRODUCERS_STRUCTURE_H
#define TESTS_PRODUCERS_STRUCTURE_H

#include "support/examples.h"

#include <stdio.h>

static void write_block_start(FILE *out, const htmlruns_text *text, const htmlruns_block *block)
{
    static const char *const kinds[] = {"p",   "h",    "quote", "list",    "item", "term", "dd",
                                        "pre", "rule", "table", "caption", "row",  "cell"};
    static const char *const tasks[] = {"", ":open", ":done"};
    bool is_ordered = block->kind == HTMLRUNS_LIST && block->flags & HTMLRUNS_ORDERED;
    (void)fprintf(out, "%s%.0d%s%s%s(", is_ordered ? "numbers" : kinds[block->kind], block->level,
                  tasks[block->task], block->language ? ":" : "",
                  block->language ? text->languages[block->language - 1].data : "");
}

static void write_stretch(FILE *out, const htmlruns_text *text, uint32_t start, uint32_t end)
{
    for (const htmlruns_run *run = text->runs; run < text->runs + text->run_count; run++) {
        uint32_t from = run->start > start ? run->start : start,
                 to = run->end < end ? run->end : end;
        if (from < to && run->style.token)
            (void)fprintf(out, "{%s|%.*s}", htmlruns_role_name((htmlruns_role)run->style.token),
                          (int)(to - from), text->utf8 + from);
        else if (from < to)
            (void)fwrite(text->utf8 + from, 1, to - from, out);
    }
}

/* Any setting makes the input XHTML. */
static void as_structure(const struct example *example, htmlruns_converter *converter, char *result,
                         size_t size)
{
    htmlruns_text text = {0};
    htmlruns_set_xhtml(converter, example->setting);
    assert_int_equal(htmlruns_convert(converter, example->html, strlen(example->html), &text),
                     HTMLRUNS_OK);
    FILE *out = tmpfile();
    assert_non_null(out);
    uint32_t at = 0;
    int32_t open = -1;
    for (size_t i = 0; i <= text.block_count; i++) {
        for (; open != (i < text.block_count ? text.blocks[i].parent : -1);
             open = text.blocks[open].parent) {
            assert_true(open >= 0 && text.blocks[open].next == i && text.blocks[open].end >= at);
            write_stretch(out, &text, at, text.blocks[open].end);
            at = text.blocks[open].end;
            (void)fputc(')', out);
        }
        uint32_t next = i < text.block_count ? text.blocks[i].start : (uint32_t)text.length;
        write_stretch(out, &text, at, next);
        at = next;
        if (i < text.block_count)
            write_block_start(out, &text, &text.blocks[open = (int32_t)i]);
    }
    assert_int_equal(fseek(out, 0, SEEK_SET), 0);
    result[fread(result, 1, size - 1, out)] = '\0';
    (void)fclose(out);
    htmlruns_text_free(&text);
}

#endif
