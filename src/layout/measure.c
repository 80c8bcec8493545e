/* The app's measure, and htmlruns_width(). */
#include "layout/measure.h"

enum { WIDEST_CLUSTER = 255, GLYPH_SIZE = 3 };

const char *measure_cluster(const htmlruns_layout_options *options, const char *p, const char *end,
                            size_t *width)
{
    size_t own = 0;
    const char *after = next_cluster(p, end, &own);
    uint32_t first = utf8_at(p);
    /* Those two are never printed. */
    if (options->measure && after - p > 1 && first != SOFT_HYPHEN && first != ZERO_WIDTH_SPACE) {
        own = options->measure(options->context, p, (size_t)(after - p));
        own = MIN(own, WIDEST_CLUSTER);
    }
    *width += own;
    return after;
}

struct fit fit_measured(const htmlruns_layout_options *options, const char *p, const char *end,
                        size_t room)
{
    struct fit fit = {p, 0, true};
    while (fit.end < end && (unsigned char)*fit.end >= ' ') {
        size_t width = fit.width;
        const char *after = measure_cluster(options, fit.end, end, &width);
        if (width > room)
            break;
        fit.end = after;
        fit.width = width;
    }
    return fit;
}

struct fit fit_part_of_cluster(const struct layout *layout, const char *p, const char *end,
                               size_t room)
{
    size_t whole = 0;
    const char *cluster_end = measure_cluster(&layout->options, p, end, &whole);
    struct fit fit = {p, 0, true};
    /* Where its first character is too wide as well, nothing is gained by parting them. */
    for (const char *after = p; after < cluster_end;) {
        size_t width = 0;
        utf8_next(&after);
        measure_cluster(&layout->options, p, after, &width);
        spend(layout->heap->guard, (size_t)(after - p));
        if (width > room)
            break;
        fit = (struct fit){after, width, true};
    }
    return fit.end > p ? fit : (struct fit){cluster_end, whole, true};
}

static const char glyphs_drawn[] = "─═│┌┬┐├┼┤└┴┘" CONTINUATION_GLYPH MASK_GLYPH BLANK_GLYPH,
                  glyphs_in_ascii[] = "-=|+++++++++>#_" ZERO_PADDING;

bool has_narrow_glyphs(const htmlruns_layout_options *options)
{
    for (const char *p = glyphs_drawn; options->measure && *p; p += GLYPH_SIZE)
        if (options->measure(options->context, p, GLYPH_SIZE) != 1)
            return false;
    return true;
}

void add_glyphs(const struct layout *layout, struct styled_text *to, slice glyphs, size_t times,
                const htmlruns_style *style)
{
    if (layout->draws_in_ascii && !is_ascii(glyphs.data[0])) {
        size_t i = 0;
        while (memcmp(glyphs_drawn + i * GLYPH_SIZE, glyphs.data, GLYPH_SIZE) != 0 &&
               glyphs_in_ascii[i + 1])
            i++;
        styled_repeat(layout->heap, to, (slice){glyphs_in_ascii + i, 1}, times, style);
        glyphs = slice_from(glyphs, GLYPH_SIZE);
    }
    styled_repeat(layout->heap, to, glyphs, times, style);
}

size_t htmlruns_width(const char *utf8, size_t length, const htmlruns_layout_options *options)
{
    static const htmlruns_layout_options defaults = {0};
    static const char replacement[] = REPLACEMENT_UTF8;
    options = options ? options : &defaults;
    size_t width = 0;
    for (const char *p = utf8, *end = utf8 ? utf8 + length : NULL, *next = p; p != end; p = next) {
        const char *stop = p;
        uint32_t c = 0;
        while (next < end && (c = utf8_next_checked(&next, end)) != MALFORMED && !is_unsafe(c) &&
               c >= ' ')
            stop = next;
        width += fit_measured(options, p, stop, SIZE_MAX).width;
        if (c == MALFORMED)
            measure_cluster(options, replacement, replacement + GLYPH_SIZE, &width);
    }
    return width;
}
