/* Columns, by the app's measure where it has one. */
#ifndef LAYOUT_MEASURE_H
#define LAYOUT_MEASURE_H

#include "base/cluster.h"
#include "layout/context.h"

/* As next_cluster(). The text need not be padded. */
PRIVATE const char *measure_cluster(const htmlruns_layout_options *options, const char *p,
                                    const char *end, size_t *width);
/* As fit_clusters(), one by one. The text need not be padded. */
PRIVATE struct fit fit_measured(const htmlruns_layout_options *options, const char *p,
                                const char *end, size_t room);

static ALWAYS_INLINE struct fit fit_text(const struct layout *layout, const char *p,
                                         const char *end, size_t room)
{
    return layout->options.measure ? fit_measured(&layout->options, p, end, room)
                                   : fit_clusters(p, end, room);
}

/* Of text that has no newline or tab. */
static inline size_t width_of(const struct layout *layout, slice text)
{
    return layout->options.measure
               ? fit_measured(&layout->options, text.data, slice_end(text), INT32_MAX).width
               : text_width(text);
}

/* For a cluster that is wider than a line: as many of its characters as fit, and at least one. */
PRIVATE struct fit fit_part_of_cluster(const struct layout *layout, const char *p, const char *end,
                                       size_t room);

#define CONTINUATION_GLYPH "↪"
#define MASK_GLYPH "█"
#define BLANK_GLYPH "\u2800" /* a space that no line breaks at or is trimmed of */

/* Whether each character that layout draws with takes one column. In East Asian locales it may not.
 */
PRIVATE bool has_narrow_glyphs(const htmlruns_layout_options *options);
/* Adds one of them, or an ASCII one where they are not narrow. ASCII may follow it once. */
PRIVATE void add_glyphs(const struct layout *layout, struct styled_text *to, slice glyphs,
                        size_t times, const htmlruns_style *style);

#endif
