/* Where a line may break, and what is a URL. */
#ifndef LAYOUT_LINES_LINE_BREAKS_H
#define LAYOUT_LINES_LINE_BREAKS_H

#include "layout/context.h"

enum { LONGEST_HYPERLINK = 2083 };

/* The last place to break, after `start` and up to `limit`, or NULL. Where there is no good one, it
 * may be a poor one, such as after a slash. The text is followed by a NUL. */
PRIVATE const char *find_break(const char *start, const char *limit, bool has_room_for_hyphen);
/* The space at that place, where that is quick to tell; else NULL. */
PRIVATE const char *find_last_space(const char *start, const char *limit);
/* The columns of the widest piece that should not be broken, or `longest` if that is more.
 * A piece counts as `most` at most, unless it would overflow sooner than break. */
PRIVATE size_t longest_word(const struct layout *layout, slice line, size_t longest, size_t most);
/* The start of the first http(s) URL, or NULL. */
PRIVATE const char *find_url(slice text);
PRIVATE const char *url_end(const char *p, const char *end);

#endif
