/* Confluence's storage format, whose own elements are named ac:… and ri:…. */
#ifndef FLATTEN_PRODUCERS_CONFLUENCE_H
#define FLATTEN_PRODUCERS_CONFLUENCE_H

#include "flatten/walk.h"

/* For the block that the element becomes. */
struct confluence_facts {
    htmlruns_task task;
    slice language;
};

/* Gives the element that is being opened the meaning of one of HTML's. Returns false where its
 * children are not to be shown. */
PRIVATE bool open_confluence_element(struct walk *walk, struct frame *frame,
                                     struct confluence_facts *facts);

/* For a <time>, which has no text in this format. */
PRIVATE void add_confluence_date(struct walk *walk, const struct frame *frame);

#endif
