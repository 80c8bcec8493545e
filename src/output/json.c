/* Converted or laid-out text as one line of JSON. docs/json.md describes it. */
#include "base/utf8.h"
#include "base/wide.h"
#include "output/writer.h"

enum { LONGEST_MEMBERS = 512, CHECKPOINT_BYTES = 64 };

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
    struct ruler own, source;
};

static struct ruler make_ruler(const struct json_writer *json, const htmlruns_text *text)
{
    index_array *checkpoints = &json->out->scratch;
    struct ruler ruler = {text, checkpoints->count,
                          json->unit != HTMLRUNS_BYTES &&
                              contains((slice){text->utf8, text->length}, test_not_ascii)};
    for (size_t at = 0, count = 0; ruler.counts && at <= text->length; at += CHECKPOINT_BYTES) {
        *ARRAY_PUSH(&json->out->heap, *checkpoints) = (uint32_t)count;
        count += htmlruns_count(text, at, at + CHECKPOINT_BYTES, json->unit);
    }
    return ruler;
}

static uint32_t measure_offset(const struct json_writer *json, const struct ruler *ruler,
                               size_t offset)
{
    offset = MIN(offset, ruler->text->length);
    if (!ruler->counts)
        return (uint32_t)offset;
    return json->out->scratch.items[ruler->first_checkpoint + offset / CHECKPOINT_BYTES] +
           (uint32_t)htmlruns_count(ruler->text, offset - offset % CHECKPOINT_BYTES, offset,
                                    json->unit);
}

static ALWAYS_INLINE char *put_number(char *p, slice key, int64_t number)
{
    p = put_slice(p, key);
    *p = '-';
    return format_decimal(p + (number < 0), (uint32_t)(number < 0 ? -number : number));
}

#define PUT_NUMBER(p, key, number) put_number(p, SLICE(",\"" key "\":"), number)
#define PUT_IF(p, key, number) ((number) ? PUT_NUMBER(p, key, number) : (p))
#define PUT_FLAG(p, key, is_set) ((is_set) ? PUT(p, ",\"" key "\":true") : (p))
#define PUT_WORD(p, key, word) PUT(put_string(PUT(p, ",\"" key "\":\""), string_of(word)), "\"")

static char *put_json_color(char *p, slice key, htmlruns_color color)
{
    if (!color)
        return p;
    p = put_slice(p, key);
    for (int shift = 20; shift >= 0; shift -= 4)
        *p++ = "0123456789abcdef"[color >> shift & 15];
    return PUT(p, "\"");
}

static char *put_flags(char *p, unsigned flags)
{
    static const char names[][10] = {"bold", "italic", "underline", "strike",    "code",
                                     "mark", "sup",    "sub",       "generated", "button"};
    for (; flags; flags &= flags - 1)
        p = PUT(put_string(PUT(p, ",\""), string_of(names[first_bit(flags)])), "\":true");
    return p;
}

static void write_json_member(sink *out, slice key, htmlruns_string value)
{
    sink_write(out, key);
    sink_write_json_string(out, own_slice(value));
}

/* Opens an object of an array, with room for its short members. */
static ALWAYS_INLINE char *open_json_object(sink *out, size_t index)
{
    char *p = sink_reserve(out, LONGEST_MEMBERS);
    *p = ',';
    return PUT(p + (index > 0), "{");
}

static void write_json_runs(const struct json_writer *json)
{
    const htmlruns_text *text = json->text;
    sink *out = json->out;
    uint32_t start = 0;
    SINK_WRITE(out, ",\"runs\":[");
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_style *style = &text->runs[i].style;
        uint32_t end = measure_offset(json, &json->own, text->runs[i].end);
        char *p = put_number(open_json_object(out, i), SLICE("\"start\":"), start);
        p = put_flags(PUT_NUMBER(p, "end", end), style->flags);
        p = put_json_color(p, SLICE(",\"color\":\"#"), style->color);
        p = put_json_color(p, SLICE(",\"background\":\"#"), style->background);
        if (style->role)
            p = PUT_WORD(p, "role", htmlruns_role_name((htmlruns_role)style->role));
        p = PUT_IF(p, "level", style->level);
        if (style->link && text->storage->is_laid_out)
            p = PUT_NUMBER(p, "link", style->link - 1);
        sink_commit(out, p);
        if (style->link)
            write_json_member(out, SLICE(",\"href\":"), text->links[style->link - 1].href);
        if (style->image)
            write_json_member(out, SLICE(",\"image\":"), text->images[style->image - 1]);
        for (uint32_t labels = style->labels; labels; labels &= labels - 1)
            write_json_member(out, labels == style->labels ? SLICE(",\"labels\":[") : SLICE(","),
                              text->labels[first_bit(labels)]);
        if (style->labels)
            SINK_WRITE(out, "]");
        SINK_WRITE(out, "}");
        start = end;
    }
    SINK_WRITE(out, "]");
}

static void write_json_block(const struct json_writer *json, size_t index)
{
    static const char kinds[][11] = {"paragraph", "heading",    "quote", "list", "item",
                                     "term",      "definition", "pre",   "rule", "table",
                                     "caption",   "row",        "cell"};
    const htmlruns_block *block = &json->text->blocks[index];
    char *p = PUT(put_string(PUT(open_json_object(json->out, index), "\"kind\":\""),
                             string_of(kinds[block->kind])),
                  "\"");
    p = PUT_IF(p, "level", block->level);
    if (block->parent >= 0)
        p = PUT_NUMBER(p, "parent", block->parent);
    p = PUT_NUMBER(p, "start", measure_offset(json, &json->own, block->start));
    if (block->kind == HTMLRUNS_ITEM)
        p = PUT_NUMBER(p, "content_start", measure_offset(json, &json->own, block->content_start));
    p = PUT_NUMBER(p, "end", measure_offset(json, &json->own, block->end));
    if (block->kind == HTMLRUNS_ITEM && block->flags & HTMLRUNS_ORDERED)
        p = PUT_NUMBER(p, "ordinal", block->ordinal);
    if (block->align)
        p = PUT_WORD(p, "align", block->align == HTMLRUNS_ALIGN_CENTER ? "center" : "right");
    p = PUT_IF(p, "indent", block->indent);
    p = PUT_IF(p, "colspan", block->colspan > 1 ? block->colspan : 0);
    p = PUT_IF(p, "rowspan", block->rowspan > 1 ? block->rowspan : 0);
    p = PUT_FLAG(p, "keeps_space", block->flags & HTMLRUNS_KEEPS_SPACE);
    p = PUT_FLAG(p, "ordered", block->flags & HTMLRUNS_ORDERED);
    p = PUT_FLAG(p, "header", block->flags & HTMLRUNS_HEADER);
    p = PUT_FLAG(p, "data", block->flags & HTMLRUNS_DATA);
    p = PUT_FLAG(p, "padded_above", block->flags & HTMLRUNS_PADDED_ABOVE);
    p = PUT_FLAG(p, "padded_below", block->flags & HTMLRUNS_PADDED_BELOW);
    sink_commit(json->out, p);
    if (block->language)
        write_json_member(json->out, SLICE(",\"language\":"),
                          json->text->languages[block->language - 1]);
    SINK_WRITE(json->out, "}");
}

static void write_json_line(const struct json_writer *json, size_t index)
{
    const htmlruns_line *line = &json->text->lines[index];
    char *p = put_number(open_json_object(json->out, index), SLICE("\"start\":"),
                         measure_offset(json, &json->own, line->start));
    p = PUT_NUMBER(p, "end", measure_offset(json, &json->own, line->end));
    p = PUT_NUMBER(p, "source", measure_offset(json, &json->source, line->source));
    sink_commit(json->out, PUT(PUT_NUMBER(p, "width", line->width), "}"));
}

static void write_json_anchor(const struct json_writer *json, size_t index)
{
    const htmlruns_anchor *anchor = &json->text->anchors[index];
    sink_commit(json->out, open_json_object(json->out, index));
    write_json_member(json->out, SLICE("\"name\":"), anchor->name);
    char *p = sink_reserve(json->out, LONGEST_MEMBERS);
    sink_commit(
        json->out,
        PUT(PUT_NUMBER(p, "offset", measure_offset(json, &json->source, anchor->offset)), "}"));
}

static void write_json_array(const struct json_writer *json, slice opening, size_t count,
                             void (*write_item)(const struct json_writer *, size_t))
{
    sink_write(json->out, opening);
    for (size_t i = 0; i < count; i++)
        write_item(json, i);
    SINK_WRITE(json->out, "]");
}

/* Every run repeats its URLs. Charging first means that a refusal leaves no half of an object. */
static void charge_repeated_strings(sink *out, const htmlruns_text *text)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_style *style = &text->runs[i].style;
        bytes += (style->link ? text->links[style->link - 1].href.length : 0) +
                 (style->image ? text->images[style->image - 1].length : 0);
    }
    spend(out->heap.guard, COST_OUTPUT_BYTE * bytes);
}

static void write_json(sink *out, const htmlruns_text *text, const void *options)
{
    static const char units[][11] = {[HTMLRUNS_CODEPOINTS] = "codepoints",
                                     [HTMLRUNS_BYTES] = "bytes",
                                     [HTMLRUNS_UTF16] = "utf16"};
    struct json_writer json = *(const struct json_writer *)options;
    charge_repeated_strings(out, text);
    json.out = out;
    out->scratch.count = 0;
    json.own = make_ruler(&json, text);
    json.source = json.source.text == text ? json.own : make_ruler(&json, json.source.text);
    write_json_member(out, SLICE("{\"text\":"), (htmlruns_string){text->utf8, text->length});
    char *p = sink_reserve(out, LONGEST_MEMBERS);
    sink_commit(out, PUT_WORD(p, "offsets", units[json.unit]));
    if (text->title.length)
        write_json_member(out, SLICE(",\"title\":"), text->title);
    write_json_runs(&json);
    if (text->storage->is_laid_out)
        write_json_array(&json, SLICE(",\"lines\":["), text->line_count, write_json_line);
    else
        write_json_array(&json, SLICE(",\"blocks\":["), text->block_count, write_json_block);
    if (text->anchor_count)
        write_json_array(&json, SLICE(",\"anchors\":["), text->anchor_count, write_json_anchor);
    SINK_WRITE(out, "}\n");
}

static htmlruns_status start_json(const htmlruns_text *text, const htmlruns_text *source,
                                  htmlruns_unit unit, htmlruns_output *output)
{
    if ((unsigned)unit > HTMLRUNS_UTF16 || !source || !source->storage ||
        source->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_writer(write_json, text,
                      &(struct json_writer){.text = text, .unit = unit, .source.text = source},
                      output);
}

htmlruns_status htmlruns_write_json(const htmlruns_text *text, htmlruns_unit unit,
                                    htmlruns_output *output)
{
    PREFER_WIDE(write_json(text, unit, output));
    return start_json(text, text, unit, output);
}

htmlruns_status htmlruns_write_layout_json(const htmlruns_text *laid_out, const htmlruns_text *text,
                                           htmlruns_unit unit, htmlruns_output *output)
{
    PREFER_WIDE(write_layout_json(laid_out, text, unit, output));
    return start_json(laid_out, text, unit, output);
}
