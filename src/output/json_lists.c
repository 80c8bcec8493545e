/* The objects of the JSON's other arrays: blocks, lines, anchors, images and elements. */
#include "output/json.h"

static char *put_block_flags(char *p, uint32_t flags)
{
    p = PUT_FLAG(p, "keeps_space", flags & HTMLRUNS_KEEPS_SPACE);
    p = PUT_FLAG(p, "ordered", flags & HTMLRUNS_ORDERED);
    p = PUT_FLAG(p, "header", flags & HTMLRUNS_HEADER);
    p = PUT_FLAG(p, "data", flags & HTMLRUNS_DATA);
    p = PUT_FLAG(p, "padded_above", flags & HTMLRUNS_PADDED_ABOVE);
    p = PUT_FLAG(p, "padded_below", flags & HTMLRUNS_PADDED_BELOW);
    p = PUT_FLAG(p, "rule_above", flags & HTMLRUNS_RULE_ABOVE);
    p = PUT_FLAG(p, "bar_left", flags & HTMLRUNS_BAR_LEFT);
    p = PUT_FLAG(p, "beside", flags & HTMLRUNS_BESIDE);
    p = PUT_FLAG(p, "wraps", flags & HTMLRUNS_WRAPS);
    p = PUT_FLAG(p, "in_text", flags & HTMLRUNS_IN_TEXT);
    p = PUT_FLAG(p, "at_right", flags & HTMLRUNS_AT_RIGHT);
    return flags & HTMLRUNS_RIGHT_TO_LEFT ? PUT(p, ",\"direction\":\"rtl\"") : p;
}

void write_json_block(const struct json_writer *json, size_t index)
{
    static const char kinds[][11] = {"paragraph", "heading",    "quote", "list", "item",
                                     "term",      "definition", "pre",   "rule", "table",
                                     "caption",   "row",        "cell"};
    static const char roles[][11] = {"",       "main",   "navigation", "aside",    "header",
                                     "footer", "figure", "quoted",     "signature"};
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
    if (block->role)
        p = PUT_WORD(p, "role", roles[block->role]);
    if (block->task)
        p = PUT_WORD(p, "task", block->task == HTMLRUNS_TASK_DONE ? "done" : "open");
    if (block->align)
        p = PUT_WORD(p, "align", block->align == HTMLRUNS_ALIGN_CENTER ? "center" : "right");
    p = PUT_IF(p, "indent", block->indent);
    p = PUT_IF(p, "colspan", block->colspan > 1 ? block->colspan : 0);
    p = PUT_IF(p, "rowspan", block->rowspan > 1 ? block->rowspan : 0);
    sink_commit(json->out, put_block_flags(p, block->flags));
    if (block->language)
        WRITE_STRING(json->out, "language", json->text->languages[block->language - 1]);
    SINK_WRITE(json->out, "}");
}

void write_json_line(const struct json_writer *json, size_t index)
{
    const htmlruns_line *line = &json->text->lines[index];
    char *p = PUT_FIRST(open_json_object(json->out, index), "start",
                        measure_offset(json, &json->own, line->start));
    p = PUT_NUMBER(p, "end", measure_offset(json, &json->own, line->end));
    p = PUT_NUMBER(p, "source", measure_offset(json, &json->source, line->source));
    sink_commit(json->out, PUT(PUT_NUMBER(p, "width", line->width), "}"));
}

void write_json_anchor(const struct json_writer *json, size_t index)
{
    const htmlruns_anchor *anchor = &json->text->anchors[index];
    sink_commit(json->out, open_json_object(json->out, index));
    WRITE_FIRST(json->out, "name", anchor->name);
    char *p = PUT_NUMBER(resume_json_object(json->out), "offset",
                         measure_offset(json, &json->source, anchor->offset));
    sink_commit(json->out, PUT(p, "}"));
}

static char *put_range(const struct json_writer *json, char *p, uint32_t start, uint32_t end)
{
    p = PUT_NUMBER(p, "start", measure_offset(json, &json->own, start));
    return PUT_NUMBER(p, "end", measure_offset(json, &json->own, end));
}

void write_json_image(const struct json_writer *json, size_t index)
{
    const htmlruns_image *image = &json->text->image_details[index];
    sink *out = json->out;
    sink_commit(out, open_json_object(out, index));
    WRITE_FIRST(out, "src", image->src);
    WRITE_IF(out, "alt", image->alt);
    WRITE_IF(out, "title", image->title);
    if (image->link)
        WRITE_STRING(out, "href", json->text->links[image->link - 1].href);
    char *p = resume_json_object(out);
    p = PUT_IF(p, "width", image->width);
    p = PUT_IF(p, "height", image->height);
    sink_commit(out, PUT(put_range(json, p, image->start, image->end), "}"));
}

void write_json_element(const struct json_writer *json, size_t index)
{
    const htmlruns_element *element = &json->text->elements[index];
    sink *out = json->out;
    sink_commit(out, open_json_object(out, index));
    WRITE_FIRST(out, "label", json->text->labels[element->label]);
    sink_commit(out, put_range(json, resume_json_object(out), element->start, element->end));
    WRITE_STRING(out, "tag", element->tag);
    SINK_WRITE(out, ",\"attributes\":{");
    for (size_t i = 0; i < element->attribute_count; i++) {
        write_json_string(out, i ? STRING(",") : STRING(""), element->attributes[i].name);
        write_json_string(out, STRING(":"), element->attributes[i].value);
    }
    char *p = PUT_NUMBER(PUT(resume_json_object(out), "}"), "source", element->source);
    sink_commit(out, PUT(p, "}"));
}
