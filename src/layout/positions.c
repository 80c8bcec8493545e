/* From an offset in the converted text to a line and column, and back. */
#include "layout/measure.h"

static const htmlruns_layout_options default_layout = {0};

/* The first place that shows the source, or else the end of the nearest text before it. Cells side
 * by side put the origins out of the source's order, so all are looked at. */
static size_t offset_showing(const htmlruns_text *laid_out, size_t source)
{
    const struct htmlruns_origin *before = NULL, *first = laid_out->origins;
    for (size_t i = 0; i < laid_out->origin_count; i++) {
        const struct htmlruns_origin *origin = &laid_out->origins[i];
        if (origin->source > source)
            first = origin->source < first->source ? origin : first;
        else if (source < source_end(origin))
            return origin->start + (origin->replaced == COPIED ? source - origin->source : 0);
        else if (!before || source_end(origin) > source_end(before))
            before = origin;
    }
    return before ? before->end : laid_out->origin_count ? first->start : 0;
}

static size_t line_holding(const htmlruns_text *laid_out, size_t offset)
{
    size_t line = 0;
    for (size_t count = laid_out->line_count; count > 1; count -= count / 2)
        line += laid_out->lines[line + count / 2].start <= offset ? count / 2 : 0;
    return line;
}

htmlruns_position htmlruns_position_of(const htmlruns_text *laid_out, size_t source,
                                       const htmlruns_layout_options *options)
{
    if (!laid_out || !laid_out->line_count)
        return (htmlruns_position){0};
    options = options ? options : &default_layout;
    size_t offset = offset_showing(laid_out, source), index = line_holding(laid_out, offset);
    const htmlruns_line *line = &laid_out->lines[index];
    size_t column = index ? 0 : options->first_indent;
    for (const char *p = laid_out->utf8 + line->start; p < laid_out->utf8 + offset;) {
        size_t next_column = column;
        p = measure_cluster(options, p, laid_out->utf8 + line->end, &next_column);
        column = p <= laid_out->utf8 + offset ? next_column : column;
    }
    return (htmlruns_position){
        .line = (uint32_t)index, .column = (uint32_t)column, .offset = (uint32_t)offset};
}

bool htmlruns_hit_test(const htmlruns_text *laid_out, size_t line, size_t column,
                       const htmlruns_layout_options *options, htmlruns_hit *hit)
{
    options = options ? options : &default_layout;
    size_t indent = line ? 0 : options->first_indent;
    if (hit)
        *hit = (htmlruns_hit){0};
    if (!hit || !laid_out || line >= laid_out->line_count || column < indent)
        return false;
    const char *text = laid_out->utf8, *end = text + laid_out->lines[line].end,
               *p = fit_measured(options, text + laid_out->lines[line].start, end, column - indent)
                        .end;
    size_t offset = (size_t)(p - text),
           origin = find_origin(laid_out->origins, laid_out->origin_count, offset);
    const htmlruns_style *style = p < end ? &htmlruns_run_at(laid_out, offset)->style : &unstyled;
    *hit = (htmlruns_hit){.source = source_at(laid_out, offset),
                          .offset = (uint32_t)offset,
                          .link = style->link,
                          .image = style->image};
    return style->link ||
           (origin < laid_out->origin_count && laid_out->origins[origin].start <= offset);
}
