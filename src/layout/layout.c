/* htmlruns_layout(). */
#include "layout/layout.h"

#include "base/wide.h"

enum { WIDEST_PAGE = 65535 };

struct layout_call {
    const htmlruns_text *in;
    htmlruns_layout_options options;
    htmlruns_text *out;
    struct guard guard;
};

static void copy_strings(text_builder *out, string_array *copies, const htmlruns_string *strings,
                         size_t count)
{
    ARRAY_RESERVE(&out->heap, *copies, count);
    for (size_t i = 0; i < count; i++)
        copies->items[i] = text_keep(out, own_slice(strings[i]));
    copies->count = count;
}

static void copy_tables(const htmlruns_text *in, text_builder *out)
{
    copy_strings(out, &out->images, in->images, in->image_count);
    copy_strings(out, &out->labels, in->labels, in->label_count);
    if (in->title.length)
        out->title = text_keep(out, own_slice(in->title));
    for (size_t i = 0; i < in->anchor_count; i++) {
        htmlruns_anchor anchor = {text_keep(out, own_slice(in->anchors[i].name)),
                                  in->anchors[i].offset};
        *ARRAY_PUSH(&out->heap, out->anchors) = anchor;
    }
}

NEVER_INLINE void lay_out_all(const htmlruns_text *in, const htmlruns_layout_options *options,
                              text_builder *out, struct line_drain drain)
{
    if (!out->workspace) {
        size_t capacity = 0;
        out->workspace = memset(heap_grow(&out->heap, NULL, &capacity, sizeof(struct layout), 1), 0,
                                sizeof(struct layout));
    }
    struct layout *layout = out->workspace;
    htmlruns_links links = options->links;
    layout->in = in;
    layout->out = out;
    layout->heap = &out->heap;
    layout->options = *options;
    layout->options.text_marks |= options->plain;
    layout->drain = drain;
    layout->has_hyperlinks =
        !options->plain && (links == HTMLRUNS_LINKS_HYPERLINK || links == HTMLRUNS_LINKS_BOTH);

    layout->run = in->runs;
    layout->prefixes.count = layout->containers.count = 0;
    clear_paragraph(&layout->paragraph);
    out->work = in->storage->work;
    out->is_laid_out = true;
    out->may_have_hyperlinks = layout->has_hyperlinks;

    copy_links(layout);
    start_page(layout, &out->styled, &out->lines,
               options->width ? MIN(options->width, WIDEST_PAGE) : UNLIMITED_WIDTH);
    lay_out_content(layout, NULL);
    add_footnotes(layout);
    if (drain.take)
        drain_page(layout);
}

static void run_layout(void *argument)
{
    struct layout_call *call = argument;
    text_builder *out = text_begin(call->out, &call->in->storage->heap.allocator, &call->guard);
    copy_tables(call->in, out);
    lay_out_all(call->in, &call->options, out, (struct line_drain){0});
    drop_last_newline(out);
    text_finish(call->out);
}

htmlruns_status htmlruns_layout(const htmlruns_text *text, const htmlruns_layout_options *options,
                                htmlruns_text *laid_out)
{
    PREFER_WIDE(layout(text, options, laid_out));
    if (!laid_out || text == laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    struct layout_call call;
    call.in = text;
    call.options = options ? *options : (htmlruns_layout_options){0};
    call.out = laid_out;
    htmlruns_status status = HTMLRUNS_ERROR_ARGUMENT;
    if (text && text->storage && !text->storage->is_laid_out)
        status = guard_run(&call.guard, text->storage->work, run_layout, &call);
    if (status)
        text_clear(laid_out);
    return status;
}
