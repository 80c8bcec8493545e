/* What the parts of the JSON writer share: members, arrays, and offsets in the caller's unit. */
#ifndef OUTPUT_JSON_H
#define OUTPUT_JSON_H

#include "output/writer.h"

/* The room that open_json_object() and resume_json_object() leave for members of bounded length. */
enum { LONGEST_MEMBERS = 768, CHECKPOINT_BYTES = 64 };

/* Turns a text's byte offsets into another unit. Blocks end out of order, so each is counted from
 * the nearest of a row of checkpoints. */
struct ruler {
    const htmlruns_text *text;
    size_t first_checkpoint;
    bool counts; /* whether offsets differ from bytes */
};

struct json_writer {
    sink *out;
    const htmlruns_text *text;
    htmlruns_unit unit;
    const htmlruns_ansi_options *pens; /* NULL: runs have none */
    struct ruler own, source; /* of `text`, and of the converted text, which may be the same */
};

static inline uint32_t measure_offset(const struct json_writer *json, const struct ruler *ruler,
                                      size_t offset)
{
    offset = MIN(offset, ruler->text->length);
    if (!ruler->counts)
        return (uint32_t)offset;
    return json->out->scratch.items[ruler->first_checkpoint + offset / CHECKPOINT_BYTES] +
           (uint32_t)htmlruns_count(ruler->text, offset - offset % CHECKPOINT_BYTES, offset,
                                    json->unit);
}

static inline char *put_number(char *p, htmlruns_string key, int64_t number)
{
    p = put_string(p, key);
    *p = '-';
    return format_decimal(p + (number < 0), (uint32_t)(number < 0 ? -number : number));
}

#define PUT_FIRST(p, key, number) put_number(p, STRING("\"" key "\":"), number)
#define PUT_NUMBER(p, key, number) put_number(p, STRING(",\"" key "\":"), number)
#define PUT_IF(p, key, number) ((number) ? PUT_NUMBER(p, key, number) : (p))
#define PUT_FLAG(p, key, is_set) ((is_set) ? PUT(p, ",\"" key "\":true") : (p))
#define PUT_WORD(p, key, word) PUT(put_string(PUT(p, ",\"" key "\":\""), string_of(word)), "\"")

/* The value is one of a text's strings. */
static inline void write_json_string(sink *out, htmlruns_string before, htmlruns_string value)
{
    sink_write_string(out, before);
    sink_write_json_string(out, own_slice(value));
}

#define WRITE_FIRST(out, key, value) write_json_string(out, STRING("\"" key "\":"), value)
#define WRITE_STRING(out, key, value) write_json_string(out, STRING(",\"" key "\":"), value)
#define WRITE_IF(out, key, value) ((value).length ? WRITE_STRING(out, key, value) : (void)0)

static inline char *resume_json_object(sink *out)
{
    return sink_reserve(out, LONGEST_MEMBERS);
}

/* Opens the object at `index` of an array. */
static inline char *open_json_object(sink *out, size_t index)
{
    char *p = resume_json_object(out);
    *p = ',';
    return PUT(p + (index > 0), "{");
}

/* json_runs.c */
PRIVATE void write_json_runs(const struct json_writer *json);

/* json_lists.c: each writes the object at `index` of the text's array of that name. */
typedef void json_item_writer(const struct json_writer *json, size_t index);
PRIVATE json_item_writer write_json_block, write_json_line, write_json_anchor, write_json_image,
    write_json_element;

#endif
