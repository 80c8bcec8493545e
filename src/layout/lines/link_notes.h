/* Shows the reader where links go: OSC 8 targets, footnotes and inline URLs. */
#ifndef LAYOUT_LINES_LINK_NOTES_H
#define LAYOUT_LINES_LINK_NOTES_H

#include "base/names.h"
#include "layout/lines/page.h"

struct link_notes {
    struct layout *layout;
    bool may_have_footnotes;

    /* The rest is link_notes.c's own. */
    struct names targets;
    index_array link_targets;     /* by link: the number of its target */
    index_array target_footnotes; /* by that number: the footnote's, or 0 */
    index_array footnotes;        /* the link that each is for */
    struct styled_text overlong;  /* a footnote that is to be broken */
};

/* Gives the result its links. */
PRIVATE void link_notes_start(struct link_notes *notes, struct layout *layout);
/* Whether a note is due after `text`, which is the last of `run` in a stretch that ends at `end`.
 */
PRIVATE bool takes_link_note(const struct layout *layout, const htmlruns_run *run, slice text,
                             uint32_t end);
/* After the text of a link, which ends with `run` at `end`. */
PRIVATE void add_link_note(struct link_notes *notes, struct styled_text *to,
                           const htmlruns_run *run, uint32_t end);
PRIVATE void add_footnotes(struct link_notes *notes, struct page *page);

/* Returns the new link, or 0 where OSC 8 cannot carry the URL. */
PRIVATE uint32_t link_bare_url(struct layout *layout, slice url);

#endif
