/* Where the document's own "#name" links lead. */
#ifndef FLATTEN_ANCHORS_H
#define FLATTEN_ANCHORS_H

#include "flatten/walk.h"

struct link_target {
    const struct attribute *name;
    uint32_t offset;
};

struct anchors {
    ARRAY(struct link_target) targets; /* every id and <a name> */
    struct names wanted;               /* the names in "#name" links */
    index_array owners;                /* by wanted name: its link, until its anchor is found */
};

/* For an element with an id or a name. */
PRIVATE void note_link_targets(struct anchors *anchors, const struct walk *walk);

/* Fills in the anchors of the finished text. */
PRIVATE void find_anchors(struct anchors *anchors, struct document *document, text_builder *text);

#endif
