/* Tree construction (HTML Standard 13.2.6), with scripting off. */
#ifndef HTML_PARSER_H
#define HTML_PARSER_H

#include "html/tokenizer.h"

enum insertion_mode {
    MODE_INITIAL,
    MODE_BEFORE_HTML,
    MODE_BEFORE_HEAD,
    MODE_IN_HEAD,
    MODE_IN_HEAD_NOSCRIPT,
    MODE_AFTER_HEAD,
    MODE_IN_BODY,
    MODE_TEXT,
    MODE_IN_TABLE,
    MODE_IN_CAPTION,
    MODE_IN_COLUMN_GROUP,
    MODE_IN_TABLE_BODY,
    MODE_IN_ROW,
    MODE_IN_CELL,
    MODE_IN_TEMPLATE,
    MODE_AFTER_BODY,
    MODE_IN_FRAMESET,
    MODE_AFTER_FRAMESET,
    MODE_AFTER_AFTER_BODY,
    MODE_AFTER_AFTER_FRAMESET
};

struct open_element {
    uint32_t value, tag, categories;
};

/* An entry of the list of active formatting elements. A marker has the value 0. */
struct formatting_entry {
    uint32_t value, tag;
    uint32_t signature; /* a hash of its attributes; 0 until it is needed */
};

/* The attributes of a repeated <html> or <body> tag. */
struct late_attributes {
    uint32_t element, first;
};

struct parser;

struct parse_observer {
    void (*token)(void *context, const struct parser *parser);
    void (*reprocess)(void *context, const struct parser *parser);
    void (*done)(void *context, const struct parser *parser);
    void *context;
};

struct parse_options {
    slice fragment; /* "td" or "svg path"; empty for a document */
    size_t max_depth;
    bool xhtml;
    /* Not in the standard, which runs their text together: rows and cells that open the body, as a
     * clipboard's do, get a table. */
    bool implies_table;
    const struct parse_observer *observer;
};

/* Other tags share these counts, which only ever rule an element out. SVG and MathML share one. */
enum { SHARED_OPEN_COUNTS = 32, OPEN_FOREIGN_COUNT = TAG_COUNT + SHARED_OPEN_COUNTS };

struct parser {
    struct document *document;
    struct tokenizer tokenizer;
    struct token token;
    enum insertion_mode mode, original_mode;
    const struct open_element *current; /* the top of the stack, or the document */
    struct open_element context;        /* of a fragment; its tag is 0 in a document */
    ARRAY(struct open_element) stack;
    ARRAY(struct formatting_entry) formatting;
    index_array template_modes;
    ARRAY(struct late_attributes) late_attributes;
    index_array selected_contents;
    size_t max_depth;
    size_t stack_room; /* the lesser of that and its capacity */
    uint32_t head, form, implied_table;
    bool implies_table;
    bool frameset_ok, foster_parenting;
    bool may_reopen; /* false only while the elements in the formatting list are all open */
    const char *skips_newline_at; /* just after <pre> */
    uint32_t open_counts[OPEN_FOREIGN_COUNT + 1];
};

/* Builds the values of a document that has been loaded. */
PRIVATE void parse_document(struct parser *parser, struct document *document,
                            const struct parse_options *options);

#endif
