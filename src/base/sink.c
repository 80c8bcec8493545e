/* Collects or hands on a writer's bytes. */
#include "base/sink.h"

enum { SINK_SPARE = 2048, SINK_DRAIN_SIZE = 1 << 15 };

sink *sink_open(htmlruns_output *output, const htmlruns_allocator *allocator, struct guard *guard)
{
    output->data = "";
    output->length = 0;
    if (!output->sink)
        output->sink = heap_new_owner(allocator, sizeof(sink), SINK_SPARE);
    if (!output->sink)
        guard_fail(guard, HTMLRUNS_ERROR_MEMORY);
    output->sink->heap.guard = guard;
    output->sink->output = output;
    output->sink->bytes.count = 0;
    return output->sink;
}

static void sink_drain(sink *out)
{
    const htmlruns_output *output = out->output;
    if (out->bytes.count && !output->write(output->context, out->bytes.items, out->bytes.count))
        guard_fail(out->heap.guard, HTMLRUNS_ERROR_WRITE);
    out->bytes.count = 0;
}

NEVER_INLINE void sink_make_room(sink *out, size_t size)
{
    if (out->output->write && out->bytes.count >= SINK_DRAIN_SIZE)
        sink_drain(out);
    ARRAY_RESERVE(&out->heap, out->bytes, size + 1);
}

void sink_close(sink *out)
{
    if (out->output->write) {
        sink_drain(out);
        return;
    }
    *sink_reserve(out, 0) = '\0';
    out->output->data = out->bytes.items;
    out->output->length = out->bytes.count;
}

void htmlruns_output_free(htmlruns_output *output)
{
    if (!output)
        return;
    if (output->sink && output->sink->companion)
        heap_free_owner(output->sink->companion);
    if (output->sink)
        heap_free_owner(&output->sink->heap);
    output->sink = NULL;
    output->data = NULL;
    output->length = 0;
}

char *put_unicode_escape(char *p, uint32_t c)
{
    p = PUT(p, "\\u");
    for (int shift = 12; shift >= 0; shift -= 4)
        *p++ = "0123456789abcdef"[c >> shift & 15];
    return p;
}

static vec test_needs_json_escape(vec v)
{
    return vec_or(vec_between(v, 0, ' ' - 1), vec_either(v, '"', '\\'));
}

void sink_write_json_string(sink *out, slice text)
{
    const char *p = text.data, *end = slice_end(text);
    SINK_WRITE(out, "\"");
    while (p < end) {
        const char *stop = scan(p, p + MIN(end - p, SINK_DRAIN_SIZE), test_needs_json_escape);
        char *q = sink_reserve(out, (size_t)(stop - p) + sizeof "\\u0000");
        q = copy_padded(q, slice_between(p, stop));
        p = stop;
        if (p < end) {
            char c = *p++;
            if (c == '\n' || c == '\t') {
                q = c == '\n' ? PUT(q, "\\n") : PUT(q, "\\t");
            } else if ((unsigned char)c < ' ') {
                q = put_unicode_escape(q, (uint32_t)c);
            } else {
                *q = '\\';
                q += c == '"' || c == '\\';
                *q++ = c;
            }
        }
        sink_commit(out, q);
    }
    SINK_WRITE(out, "\"");
}
