/* Computes each element's style during one walk down the document. */
#ifndef CSS_CASCADE_H
#define CSS_CASCADE_H

#include "css/defaults.h"
#include "css/sheet.h"
#include "css/variables.h"

/* An element's style, and what its children's need from it. All zero above the root. */
struct computed {
    struct style style;
    struct ancestor_filter ancestors; /* itself included */
    uint32_t bindings;                /* how many variables are bound inside it */
    uint32_t awake_names;             /* how many have their dormant rules awake inside it */
    bool is_in_list, blockifies_children;
};

struct match {
    uint64_t order; /* priority, then position in the sheet */
    uint32_t block; /* from parse_declarations() */
    uint8_t pseudo;
    bool is_users;
};

struct remembered_style {
    uint32_t start, length, block;
};

struct cascade {
    struct document *document;
    struct sheet author, user;
    struct matcher matcher;
    struct variables variables;
    struct names seen_sheets;
    struct body_colors body;
    uint64_t style_attribute; /* HAS(STYLE), or 0 where the document's CSS is ignored */
    bool has_rules;
    /* A style attribute that is repeated is parsed once. */
    ARRAY(struct remembered_style) remembered;

    /* These describe the element that was computed last. */
    ARRAY(struct match) matches; /* strongest first */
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

/* rule_index.c: adds to `matches` and `pseudo_elements`, and fills in `ancestors` and
 * `awake_names`. */
PRIVATE void find_matches(struct cascade *cascade, const struct element *element,
                          const struct computed *parent, struct computed *computed);

#endif
