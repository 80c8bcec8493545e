/* Runs a writer; and the plain one, which has only to copy. */
#include "output/writer.h"

struct writer_call {
    write_function write;
    const htmlruns_text *text;
    const void *options;
    htmlruns_output *output;
    struct guard guard;
};

static void call_writer(void *argument)
{
    struct writer_call *call = argument;
    sink *out = sink_open(call->output, &call->text->storage->heap.allocator, &call->guard);
    call->write(out, call->text, call->options);
    sink_close(out);
}

htmlruns_status run_writer(write_function write, const htmlruns_text *text, const void *options,
                           htmlruns_output *output)
{
    if (!text || !text->storage || !output)
        return HTMLRUNS_ERROR_ARGUMENT;
    struct writer_call call;
    call.write = write;
    call.text = text;
    call.options = options;
    call.output = output;
    return guard_run(&call.guard, text->storage->work, call_writer, &call);
}

void write_plain(sink *out, const htmlruns_text *text, const void *options)
{
    const size_t piece = 1 << 16;
    (void)options;
    for (size_t at = 0; at < text->length; at += piece)
        sink_write(out, (slice){text->utf8 + at, MIN(piece, text->length - at)});
    if (text->length)
        SINK_WRITE(out, "\n");
}

htmlruns_status htmlruns_write_plain(const htmlruns_text *laid_out, htmlruns_output *output)
{
    return run_writer(write_plain, laid_out, NULL, output);
}
