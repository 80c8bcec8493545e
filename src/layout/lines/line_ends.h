/* Chooses where a line that is too long ends, with regard to styles and URLs. */
#ifndef LAYOUT_LINES_LINE_ENDS_H
#define LAYOUT_LINES_LINE_ENDS_H

#include "layout/lines/page.h"

/* A text that is being wrapped. */
struct wrapper {
    struct page *page;
    struct passage passage;
    const char *end;
    const char *continued; /* where the last line with text was broken */
    bool has_held_runs;    /* some are NOWRAP or inline code */
    bool is_code;
    const char *url_start, *url_end, *url_link_end; /* the URL that is being broken, if any */
    uint32_t url_link;
};

static inline uint32_t offset_in(const struct wrapper *wrapper, const char *p)
{
    return (uint32_t)(p - wrapper->passage.bytes);
}

static inline const htmlruns_run *run_holding(const struct wrapper *wrapper, const char *p)
{
    const htmlruns_run *run = wrapper->passage.run;
    while (run->end <= offset_in(wrapper, p))
        run++;
    return run;
}

/* `limit` is the first cluster that does not fit in `room`. The result is after `start`, and is
 * after `limit` only for what cannot be broken. */
PRIVATE const char *choose_line_end(struct wrapper *wrapper, const char *start, const char *limit,
                                    size_t room, bool has_room_for_hyphen);

#endif
