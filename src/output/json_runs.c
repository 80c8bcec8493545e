/* The "runs" of the JSON. */
#include "output/json.h"

static const char flag_names[][10] = {"bold", "italic",  "underline", "strike",    "code",
                                      "mark", "sup",     "sub",       "generated", "button",
                                      "dim",  "reverse", "nowrap"};

/* "#rrggbb", or the number of a palette colour. */
static char *put_json_color(char *p, htmlruns_string key, htmlruns_color color)
{
    if (!color)
        return p;
    if (color & HTMLRUNS_PALETTE)
        return put_number(p, key, color & 255);
    p = PUT(put_string(p, key), "\"#");
    for (int shift = 20; shift >= 0; shift -= 4)
        *p++ = "0123456789abcdef"[color >> shift & 15];
    return PUT(p, "\"");
}

static char *put_colors(char *p, htmlruns_color color, htmlruns_color background)
{
    p = put_json_color(p, STRING(",\"color\":"), color);
    return put_json_color(p, STRING(",\"background\":"), background);
}

static char *put_flags(char *p, unsigned flags)
{
    for (; flags; flags &= flags - 1)
        p = PUT(put_string(PUT(p, ",\""), string_of(flag_names[first_bit(flags)])), "\":true");
    return p;
}

static char *put_defaults(char *p, unsigned flags)
{
    p = PUT(p, ",\"defaults\":[");
    for (; flags; flags &= flags - 1)
        p = PUT(put_string(PUT(p, "\""), string_of(flag_names[first_bit(flags)])), "\",");
    return PUT(p - 1, "]");
}

static char *put_style(char *p, const htmlruns_style *style)
{
    p = put_flags(p, style->flags);
    if (style->defaults)
        p = put_defaults(p, style->defaults);
    p = put_colors(p, style->color, style->background);
    p = PUT_IF(p, "size", style->size);
    if (style->token)
        p = PUT_WORD(p, "token", htmlruns_role_name((htmlruns_role)style->token));
    if (style->role)
        p = PUT_WORD(p, "role", htmlruns_role_name((htmlruns_role)style->role));
    return PUT_IF(p, "level", style->level);
}

static char *put_json_pen(char *start, htmlruns_pen pen)
{
    char *members = PUT(start, ",\"pen\":"),
         *end = put_colors(put_flags(members, pen.flags), pen.color, pen.background);
    *members = '{'; /* in place of the first member's comma */
    return end > members ? PUT(end, "}") : start;
}

static void write_json_labels(sink *out, const htmlruns_text *text, uint32_t labels)
{
    /* Those that htmlruns_restyle() gave may have no name. */
    labels &= low_bits(text->label_count);
    for (uint32_t rest = labels; rest; rest &= rest - 1)
        write_json_string(out, rest == labels ? STRING(",\"labels\":[") : STRING(","),
                          text->labels[first_bit(rest)]);
    if (labels)
        SINK_WRITE(out, "]");
}

void write_json_runs(const struct json_writer *json)
{
    const htmlruns_text *text = json->text;
    sink *out = json->out;
    uint32_t start = 0;
    SINK_WRITE(out, ",\"runs\":[");
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_style *style = &text->runs[i].style;
        uint32_t end = measure_offset(json, &json->own, text->runs[i].end);
        char *p = PUT_FIRST(open_json_object(out, i), "start", start);
        p = put_style(PUT_NUMBER(p, "end", end), style);
        if (text->storage->is_laid_out)
            p = PUT_NUMBER(
                p, "source",
                measure_offset(json, &json->source, source_at(text, text->runs[i].start)));
        if (style->link && text->storage->is_laid_out)
            p = PUT_NUMBER(p, "link", style->link - 1);
        if (json->pens)
            p = put_json_pen(p, htmlruns_pen_for(style, json->pens));
        sink_commit(out, p);
        if (style->link)
            WRITE_STRING(out, "href", text->links[style->link - 1].href);
        if (style->image)
            WRITE_STRING(out, "image", text->images[style->image - 1]);
        write_json_labels(out, text, style->labels);
        SINK_WRITE(out, "}");
        start = end;
    }
    SINK_WRITE(out, "]");
}
