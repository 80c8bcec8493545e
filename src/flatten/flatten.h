/* Flattening: one walk over the values that computes styles and builds the attributed text. */
#ifndef FLATTEN_FLATTEN_H
#define FLATTEN_FLATTEN_H

#include "css/cascade.h"
#include "flatten/flow.h"

/* What is left to do where an element ends. */
enum closing {
    CLOSES_BOX = 1 << 0, /* it breaks the line */
    CLOSES_BLOCK = 1 << 1,
    CLOSES_LIST = 1 << 2,
    CLOSES_LINK = 1 << 3,
    CLOSES_WORD_ITEM = 1 << 4,
    CLOSES_QUOTE = 1 << 5,
    CLOSES_READING = 1 << 6,
    CLOSES_SPACED_BOX = 1 << 7,
    CLOSES_NEW_LINK = 1 << 8,    /* one with an entry of its own */
    CLOSES_WITH_CONTENT = 1 << 9 /* ::after */
};

/* An open element. */
struct frame {
    struct computed computed;
    htmlruns_style run; /* of its text */
    uint32_t element, next;
    uint32_t start;   /* the text's length where it opened */
    uint32_t closing; /* enum closing */
};

struct list_numbering {
    int64_t next;
    int step;
};

struct counter {
    slice name;
    int64_t value;
    uint32_t depth, parent; /* it lasts while frame `depth` is this element */
};

struct pseudo_content {
    slice content;
    struct style style;
};

/* Word's lists are sibling paragraphs, so their blocks stay open from one to the next. */
struct word_lists {
    uint32_t parent, depth;
    uint8_t levels[DEEPEST_WORD_LEVEL];
    int32_t ordinals[DEEPEST_WORD_LEVEL];
};

struct link_target {
    const struct attribute *name;
    uint32_t offset;
};

struct link_state {
    slice base;
    ARRAY(struct link_target) targets; /* every id and <a name> */
    struct names wanted;               /* the names in "#name" links */
    index_array owners;                /* by wanted name: its link, until its anchor is found */
    uint32_t pictures;                 /* how many were left out, as having no text */
    uint32_t pictures_before_link;
    bool has_local_links;
};

struct flattener {
    struct document *document;
    struct cascade cascade;
    struct flow flow;
    struct element element; /* the one that is being opened */
    ARRAY(struct frame) frames;
    ARRAY(struct list_numbering) lists;
    ARRAY(struct counter) counters;
    ARRAY(struct pseudo_content) afters;
    struct word_lists word;
    struct link_state links;
    byte_array scratch;
    uint32_t quote_depth;
};

struct flatten_options {
    slice base_url; /* padded */
    bool ignores_document_css;
};

PRIVATE void flatten(struct flattener *flattener, struct document *document, text_builder *text,
                     const struct flatten_options *options);

/* ---- The parts of the flattener. Those that open something look at flattener->element. ---- */

/* flatten.c */
PRIVATE void derive_run_style(htmlruns_style *run, const htmlruns_style *outer, struct style style);
PRIVATE bool is_readable(struct style style);
PRIVATE bool is_hidden(struct style style);

static inline htmlruns_style as_generated(htmlruns_style style)
{
    style.flags |= HTMLRUNS_GENERATED;
    return style;
}

/* blocks.c */
PRIVATE void open_box(struct flattener *flattener, struct frame *frame);
PRIVATE void close_box(struct flattener *flattener, const struct frame *frame);

/* table_kind.c: these note what the markup says in the flags of the open table, and then decide. */
PRIVATE void describe_table(struct flattener *flattener, htmlruns_block *table);
PRIVATE void describe_cell(struct flattener *flattener, htmlruns_block *cell, struct style style);
PRIVATE void classify_table(text_builder *text, uint32_t index);

/* lists.c */
PRIVATE void open_list(struct flattener *flattener, htmlruns_block *list, struct style style);
PRIVATE void open_item(struct flattener *flattener, const struct frame *frame);
enum { LONGEST_ORDINAL = 24 };
PRIVATE char *format_ordinal(char *out, int64_t ordinal, enum list_style style);
/* Makes a task list's box the marker of the item that it begins. Returns false elsewhere. */
PRIVATE bool replace_bullet(struct flattener *flattener, slice marker);

/* word.c */
PRIVATE bool open_word_item(struct flattener *flattener, const struct frame *frame);
PRIVATE void close_word_item(struct flattener *flattener, const struct frame *frame);
PRIVATE void close_word_lists(struct flattener *flattener, uint32_t depth);
PRIVATE void add_word_marker(struct flattener *flattener, const struct frame *frame);
PRIVATE void add_wingdings(struct flattener *flattener, slice text, const htmlruns_style *style);

/* links.c */
PRIVATE void start_links(struct flattener *flattener, slice base_url);
PRIVATE uint32_t add_link(struct flattener *flattener, slice href);
PRIVATE uint32_t add_image(struct flattener *flattener, slice source);
PRIVATE void open_link(struct flattener *flattener, struct frame *frame);
PRIVATE void close_link(struct flattener *flattener, const struct frame *frame);
PRIVATE void note_painted_cell(struct flattener *flattener, const struct frame *frame);
PRIVATE void find_anchors(struct flattener *flattener);

/* stand_ins.c */
PRIVATE void add_stand_in(struct flattener *flattener, const struct frame *frame);
/* Whether its role says that it is only there for the look. */
PRIVATE bool is_decorative(const struct element *element);
/* Adds "[label]", where the label is clean. */
PRIVATE void add_bracketed(struct flattener *flattener, slice label, const htmlruns_style *style);
/* The first of those attributes that has text, as a clean line. ATTR_UNKNOWN ends the list. */
PRIVATE slice first_label(const struct element *element, const enum attribute_name *names);

/* controls.c, formula.c */
PRIVATE void add_control(struct flattener *flattener, const htmlruns_style *style);
PRIVATE void add_formula(struct flattener *flattener, const htmlruns_style *style);

/* content.c */
PRIVATE void open_generated_content(struct flattener *flattener, struct frame *frame);
PRIVATE void close_generated_content(struct flattener *flattener, const struct frame *frame);

#endif
