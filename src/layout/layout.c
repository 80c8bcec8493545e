/* htmlruns_layout(). */
#include "layout/layout.h"

#include "base/wide.h"
#include "layout/boxes/blocks.h"
#include "layout/lines/cut.h"
#include "layout/measure.h"

/* It lives in the result's heap, so that laying out again allocates nothing. */
struct workspace {
    struct layout layout;
    struct page page;
    struct link_notes notes;
    struct image_boxes image_boxes;
    struct paragraph paragraph;
    struct blocks blocks;
};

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

void lay_out_all(const htmlruns_text *in, const htmlruns_layout_options *options, text_builder *out,
                 struct line_drain drain)
{
    if (!out->workspace)
        out->workspace = allocate_zeroed(&out->heap, sizeof(struct workspace));
    struct workspace *all = out->workspace;
    struct layout *layout = &all->layout;
    htmlruns_links links = options->links;
    layout->in = in;
    layout->out = out;
    layout->heap = &out->heap;
    layout->options = *options;
    layout->options.text_marks |= options->plain;
    layout->drain = drain;
    layout->has_hyperlinks =
        !options->plain && (links == HTMLRUNS_LINKS_HYPERLINK || links == HTMLRUNS_LINKS_BOTH);
    layout->keeps_origins = !drain.take;
    layout->draws_in_ascii = !has_narrow_glyphs(options);
    layout->run = in->runs;
    out->work = in->storage->work;
    out->is_laid_out = true;
    out->may_have_hyperlinks = layout->has_hyperlinks;

    link_notes_start(&all->notes, layout);
    if (options->image_box)
        image_boxes_start(&all->image_boxes, layout);
    paragraph_start(&all->paragraph, layout, &all->notes, &all->image_boxes);
    size_t width = options->width ? MIN(options->width, WIDEST_PAGE) : UNLIMITED_WIDTH;
    bool is_preview = options->max_lines == 1;
    page_start_result(&all->page, layout, is_preview ? UNLIMITED_WIDTH : width);
    if (is_preview)
        lay_out_preview(&all->paragraph, &all->page);
    else
        lay_out_blocks(&all->blocks, &all->paragraph, &all->page);
    if (options->image_box && (!is_preview || !in->length))
        lay_out_images_before(&all->paragraph, &all->page, (uint32_t)in->length);
    add_footnotes(&all->notes, &all->page);
    if (options->max_lines)
        cut_result(&all->page, width);
    page_finish_result(&all->page);
    if (options->image_box && !drain.take)
        list_image_boxes(&all->image_boxes);
}

static void run_layout(void *argument)
{
    struct layout_call *call = argument;
    text_builder *out = text_begin(call->out, &call->in->storage->heap.allocator, &call->guard);
    copy_tables(call->in, out);
    lay_out_all(call->in, &call->options, out, (struct line_drain){0});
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
