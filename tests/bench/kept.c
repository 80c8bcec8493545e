/* Counts the bytes that an app holds for each document that it keeps, converted and laid out. */
#include "contenders.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

union sized_block {
    size_t size;
    max_align_t alignment;
};

static void release_counted(void *held, void *memory)
{
    union sized_block *block = (union sized_block *)memory - 1;
    *(size_t *)held -= block->size;
    free(block);
}

static void *reallocate_counted(void *held, void *memory, size_t size)
{
    union sized_block *block = memory ? (union sized_block *)memory - 1 : NULL;
    *(size_t *)held += size - (block ? block->size : 0);
    if (!(block = realloc(block, sizeof *block + size)))
        errx(EXIT_FAILURE, "out of memory");
    block->size = size;
    return block + 1;
}

/* Returns the bytes that this gives back. */
static size_t free_counted(htmlruns_text *text, const size_t *held)
{
    size_t before = *held;
    htmlruns_text_free(text);
    return before - *held;
}

void report_kept_memory(const struct corpus *corpus)
{
    size_t held = 0;
    htmlruns_converter *converter = htmlruns_converter_new(
        &(htmlruns_options){.allocator = {reallocate_counted, release_counted, &held}});
    for (int shrinks = 0; corpus->count && shrinks <= 1; shrinks++) {
        size_t converted = 0, laid_out = 0;
        for (size_t i = 0; i < corpus->count; i++) {
            htmlruns_string html = corpus->samples[i].utf8;
            htmlruns_text text = {0}, page = {0};
            if (htmlruns_convert(converter, html.data, html.length, &text) ||
                htmlruns_layout(&text, &(htmlruns_layout_options){.width = 80}, &page) ||
                (shrinks && (htmlruns_text_shrink(&text) || htmlruns_text_shrink(&page))))
                errx(EXIT_FAILURE, "keeping a document failed");
            converted += free_counted(&text, &held);
            laid_out += free_counted(&page, &held);
        }
        printf("  %-32s %8zu bytes converted %8zu laid out\n",
               shrinks ? "memory for each, shrunk" : "memory for each", converted / corpus->count,
               laid_out / corpus->count);
    }
    htmlruns_converter_free(converter);
}
