/* Layout and writing in one, a few lines at a time. */
#include "base/wide.h"
#include "layout/layout.h"
#include "output/writer.h"

struct rendering {
    const htmlruns_text *text;
    htmlruns_layout_options layout;
    const htmlruns_ansi_options *ansi;
    htmlruns_output *output;
    struct guard guard;
};

static void write_lines(void *argument, const htmlruns_text *lines)
{
    const struct rendering *call = argument;
    (call->layout.plain ? write_plain : write_ansi)(call->output->sink, lines, call->ansi);
}

static void run_rendering(void *argument)
{
    struct rendering *call = argument;
    const htmlruns_allocator *allocator = &call->text->storage->heap.allocator;
    sink *out = sink_open(call->output, allocator, &call->guard);
    htmlruns_text lines;
    lines.storage = (text_builder *)out->companion;
    out->companion = &text_begin(&lines, allocator, &call->guard)->heap;
    lay_out_all(call->text, &call->layout, lines.storage, (struct line_drain){write_lines, call});
    sink_close(out);
}

htmlruns_status htmlruns_render(const htmlruns_text *text, const htmlruns_layout_options *layout,
                                const htmlruns_ansi_options *ansi, htmlruns_output *output)
{
    PREFER_WIDE(render(text, layout, ansi, output));
    if (!text || !output || !text->storage || text->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    struct rendering call;
    call.text = text;
    call.layout = layout ? *layout : (htmlruns_layout_options){0};
    call.ansi = ansi;
    call.output = output;
    /* Each of the two stages brings its budget. */
    return guard_run(&call.guard, 2 * text->storage->work, run_rendering, &call);
}

htmlruns_status htmlruns_to_ansi(const char *html, size_t length, unsigned width,
                                 htmlruns_output *output)
{
    if (!output)
        return HTMLRUNS_ERROR_ARGUMENT;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0};
    htmlruns_status status = htmlruns_convert(converter, html, length, &text);
    htmlruns_converter_free(converter);
    output->data = "";
    output->length = 0;
    if (!status)
        status = htmlruns_render(&text, &(htmlruns_layout_options){.width = width}, NULL, output);
    htmlruns_text_free(&text);
    return status;
}
