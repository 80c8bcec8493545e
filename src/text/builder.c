/* The life of an htmlruns_text. */
#include "text/builder.h"

enum { TEXT_SPARE = 6 << 10 };

const htmlruns_metadata *no_metadata(void)
{
    static const htmlruns_metadata empty = {
        .author = {ZERO_PADDING, 0}, .date = {ZERO_PADDING, 0}, .site_name = {ZERO_PADDING, 0}};
    return &empty;
}

void text_clear(htmlruns_text *text)
{
    *text = (htmlruns_text){.utf8 = padded_empty().data,
                            .title = as_string(padded_empty()),
                            .metadata = no_metadata(),
                            .storage = text->storage};
}

text_builder *text_begin(htmlruns_text *text, const htmlruns_allocator *allocator,
                         struct guard *guard)
{
    if (text->storage && text->storage->is_shrunk)
        htmlruns_text_free(text);
    if (!text->storage)
        text->storage = heap_new_owner(allocator, sizeof(text_builder), TEXT_SPARE);
    text_builder *builder = text->storage;
    if (!builder)
        guard_fail(guard, HTMLRUNS_ERROR_MEMORY);
    builder->heap.guard = guard;
    styled_clear(&builder->styled);
    builder->blocks.count = builder->lines.count = builder->links.count = builder->images.count = 0;
    builder->languages.count = builder->labels.count = builder->anchors.count = 0;
    builder->image_details.count = builder->elements.count = builder->boxes.count = 0;
    builder->metadata = no_metadata();
    builder->title = as_string(padded_empty());
    builder->is_laid_out = builder->omits_images = false;
    arena_reset(&builder->strings, &builder->heap);
    return builder;
}

void text_finish(htmlruns_text *text)
{
    text_builder *b = text->storage;
    *styled_reserve(&b->heap, &b->styled, 0) = '\0';
    styled_seal(&b->heap, &b->styled);
    text->utf8 = b->styled.bytes.items;
    text->length = b->styled.bytes.count;
    text->runs = b->styled.runs.items;
    text->run_count = b->styled.runs.count;
    text->blocks = b->blocks.items;
    text->block_count = b->blocks.count;
    text->lines = b->lines.items;
    text->line_count = b->lines.count;
    text->links = b->links.items;
    text->link_count = b->links.count;
    text->images = b->images.items;
    text->image_count = b->images.count;
    text->image_details = b->image_details.count ? b->image_details.items : NULL;
    text->languages = b->languages.items;
    text->language_count = b->languages.count;
    text->labels = b->labels.items;
    text->label_count = b->labels.count;
    text->anchors = b->anchors.items;
    text->anchor_count = b->anchors.count;
    text->elements = b->elements.items;
    text->element_count = b->elements.count;
    text->boxes = b->boxes.items;
    text->box_count = b->boxes.count;
    text->origins = b->styled.origins.items;
    text->origin_count = b->styled.origins.count;
    text->title = b->title;
    text->metadata = b->metadata;
}

void htmlruns_text_free(htmlruns_text *text)
{
    if (!text)
        return;
    if (text->storage)
        heap_free_owner(&text->storage->heap);
    *text = (htmlruns_text){0};
}

void styled_truncate(struct styled_text *text, size_t length)
{
    text->bytes.count = length;
    while (text->origins.count && ARRAY_LAST(text->origins).start >= length)
        text->origins.count--;
    if (text->origins.count && ARRAY_LAST(text->origins).end > length)
        ARRAY_LAST(text->origins).end = (uint32_t)length;
    if (text->covered <= length)
        return;
    while (text->runs.count &&
           (ARRAY_LAST(text->runs).start >= length || is_unstyled(&ARRAY_LAST(text->runs).style)))
        text->runs.count--;
    text->covered = text->runs.count ? MIN(ARRAY_LAST(text->runs).end, length) : 0;
    if (text->runs.count)
        ARRAY_LAST(text->runs).end = (uint32_t)text->covered;
}
