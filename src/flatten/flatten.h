/* Flattening: one walk over the values that computes styles and builds the attributed text. */
#ifndef FLATTEN_FLATTEN_H
#define FLATTEN_FLATTEN_H

#include "flatten/anchors.h"
#include "flatten/boxes.h"
#include "flatten/content.h"
#include "flatten/links.h"
#include "flatten/producers/producers.h"
#include "flatten/reveal.h"

/* Each part has its own state, and is handed that and the walk. */
struct flattener {
    struct walk walk;
    struct cascade cascade;
    struct revealer revealer;
    struct boxes boxes;
    struct links links;
    struct anchors anchors;
    struct content content;
    struct producers producers;
};

struct flatten_options {
    slice base_url;
    bool ignores_document_css;
};

PRIVATE void flatten(struct flattener *flattener, struct document *document, text_builder *text,
                     const struct flatten_options *options);

#endif
