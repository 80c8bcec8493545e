/* Computes each element's style during one walk down the document. */
#ifndef CSS_CASCADE_H
#define CSS_CASCADE_H

#include "css/defaults.h"
#include "css/matching.h"
#include "css/variables.h"

/* An element's style, and what its children's need from it. All zero above the root. */
struct computed {
    struct style style;
    uint32_t bindings; /* how many variables are bound inside it */
    bool is_in_list, blockifies_children;
};

struct remembered_style {
    uint32_t start, length, block;
};

struct cascade {
    struct document *document;
    struct sheet user;
    struct matching matching;
    struct declaration_store declarations;
    struct variables variables;
    struct body_colors body;
    uint64_t style_attribute; /* HAS(STYLE), or 0 where the document's CSS is ignored */
    bool has_rules;
    /* A style attribute that is repeated is parsed once. */
    ARRAY(struct remembered_style) remembered;

    /* These describe the element that was computed last. */
    struct matches matches;
    uint32_t own_block; /* of its style attribute */
    uint32_t labels;
    unsigned pseudo_elements; /* bit n: some rule is for pseudo_element n */
    unsigned has_texts;       /* bit n: texts[n] is set */
    slice texts[FIRST_STYLE_PROPERTY];
};

/* Reads the document's style sheets. */
PRIVATE void cascade_start(struct cascade *cascade, struct document *document,
                           bool ignores_document_css);

PRIVATE void compute_style(struct cascade *cascade, const struct element *element,
                           const struct computed *parent, struct computed *computed);

/* For the element that was computed last. It replaces `labels` and `texts`. */
PRIVATE struct style compute_pseudo_style(struct cascade *cascade, enum pseudo_element pseudo,
                                          const struct computed *owner);

#endif
