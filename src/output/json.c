/* Converted or laid-out text as one line of JSON. docs/json.md describes it. */
#include "output/json.h"

#include "base/utf8.h"
#include "base/wide.h"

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

static void write_json_array(const struct json_writer *json, htmlruns_string opening, size_t count,
                             json_item_writer *write_item)
{
    sink_write_string(json->out, opening);
    for (size_t i = 0; i < count; i++)
        write_item(json, i);
    SINK_WRITE(json->out, "]");
}

#define WRITE_ARRAY(json, key, count, write_item) \
    write_json_array(json, STRING(",\"" key "\":["), count, write_item)

/* Every run and image repeats its URLs. Charging first means that a refusal leaves no half of an
 * object. */
static void charge_repeated_strings(sink *out, const htmlruns_text *text)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_style *style = &text->runs[i].style;
        bytes += (style->link ? text->links[style->link - 1].href.length : 0) +
                 (style->image ? text->images[style->image - 1].length : 0);
    }
    for (size_t i = 0; text->image_details && i < text->image_count; i++) {
        uint32_t link = text->image_details[i].link;
        bytes += link ? text->links[link - 1].href.length : 0;
    }
    spend(out->heap.guard, COST_OUTPUT_BYTE * bytes);
}

static void write_json(sink *out, const htmlruns_text *text, const void *options)
{
    static const char units[][11] = {[HTMLRUNS_CODEPOINTS] = "codepoints",
                                     [HTMLRUNS_BYTES] = "bytes",
                                     [HTMLRUNS_UTF16] = "utf16"};
    struct json_writer json = *(const struct json_writer *)options;
    const htmlruns_text *source = json.source.text;
    charge_repeated_strings(out, text);
    json.out = out;
    out->scratch.count = 0;
    json.own = make_ruler(&json, text);
    json.source = source == text ? json.own : make_ruler(&json, source);
    write_json_string(out, STRING("{\"text\":"), (htmlruns_string){text->utf8, text->length});
    sink_commit(out, PUT_WORD(resume_json_object(out), "offsets", units[json.unit]));
    WRITE_IF(out, "title", text->title);
    WRITE_IF(out, "author", text->metadata->author);
    WRITE_IF(out, "date", text->metadata->date);
    WRITE_IF(out, "site_name", text->metadata->site_name);
    write_json_runs(&json);
    if (text->storage->is_laid_out)
        WRITE_ARRAY(&json, "lines", text->line_count, write_json_line);
    else
        WRITE_ARRAY(&json, "blocks", text->block_count, write_json_block);
    if (text->anchor_count)
        WRITE_ARRAY(&json, "anchors", text->anchor_count, write_json_anchor);
    if (text->image_details)
        WRITE_ARRAY(&json, "images", text->image_count, write_json_image);
    if (text->element_count)
        WRITE_ARRAY(&json, "elements", text->element_count, write_json_element);
    SINK_WRITE(out, "}\n");
}

static htmlruns_status start_json(const htmlruns_text *text, const htmlruns_text *source,
                                  htmlruns_unit unit, const htmlruns_ansi_options *pens,
                                  htmlruns_output *output)
{
    if ((unsigned)unit > HTMLRUNS_UTF16 || !source || !source->storage ||
        source->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_writer(
        write_json, text,
        &(struct json_writer){.text = text, .unit = unit, .pens = pens, .source.text = source},
        output);
}

htmlruns_status htmlruns_write_json(const htmlruns_text *text, htmlruns_unit unit,
                                    htmlruns_output *output)
{
    PREFER_WIDE(write_json(text, unit, output));
    return start_json(text, text, unit, NULL, output);
}

htmlruns_status htmlruns_write_layout_json(const htmlruns_text *laid_out, const htmlruns_text *text,
                                           htmlruns_unit unit, htmlruns_output *output)
{
    PREFER_WIDE(write_layout_json(laid_out, text, unit, output));
    return start_json(laid_out, text, unit, NULL, output);
}

htmlruns_status htmlruns_write_pens_json(const htmlruns_text *laid_out, const htmlruns_text *text,
                                         htmlruns_unit unit, const htmlruns_ansi_options *options,
                                         htmlruns_output *output)
{
    return start_json(laid_out, text, unit, options ? options : &(htmlruns_ansi_options){0},
                      output);
}
