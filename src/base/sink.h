/* The buffer behind an htmlruns_output, which either grows or is drained into its function. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "base/arena.h"
#include "base/scan.h"

typedef struct htmlruns_sink {
    struct heap heap;
    htmlruns_output *output;
    byte_array bytes;
    index_array scratch;       /* for the writer's own use */
    struct heap *companion;    /* an owner that is freed with this one, or NULL */
    struct markdown *markdown; /* that writer's state, in this heap, or NULL */
} sink;

/* Empties the output and gets its sink ready for a call under `guard`. */
PRIVATE sink *sink_open(htmlruns_output *output, const htmlruns_allocator *allocator,
                        struct guard *guard);
PRIVATE void sink_close(sink *out);

PRIVATE void sink_make_room(sink *out, size_t size);

/* Room for `size` bytes, of which sink_commit() keeps those before `end`. */
static inline char *sink_reserve(sink *out, size_t size)
{
    if (out->bytes.count + size >= out->bytes.capacity)
        sink_make_room(out, size);
    return out->bytes.items + out->bytes.count;
}

static inline void sink_commit(sink *out, const char *end)
{
    out->bytes.count = (size_t)(end - out->bytes.items);
}

static inline char *put_string(char *p, htmlruns_string text)
{
    memcpy(p, text.data, text.length);
    return p + text.length;
}

static inline char *put_slice(char *p, slice text)
{
    return put_string(p, as_string(text));
}

#define PUT(p, literal) put_string(p, STRING(literal))

static inline void sink_write_string(sink *out, htmlruns_string text)
{
    sink_commit(out, put_string(sink_reserve(out, text.length), text));
}

static inline void sink_write(sink *out, slice text)
{
    sink_write_string(out, as_string(text));
}

#define SINK_WRITE(out, literal) sink_write_string(out, STRING(literal))

static inline void sink_write_number(sink *out, uint32_t number)
{
    sink_commit(out, format_decimal(sink_reserve(out, MOST_DIGITS), number));
}

/* Writes \u and four digits. */
PRIVATE char *put_unicode_escape(char *p, uint32_t c);

/* Writes padded, well-formed text in quotes, with JSON's escapes. */
PRIVATE void sink_write_json_string(sink *out, slice text);

#endif
