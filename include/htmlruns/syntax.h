/*
 * The parser's own results: tokens and the tree, as the HTML Standard defines them, scripting off.
 *
 * These are exact. Unlike attributed text they keep control characters and script URLs, so they
 * are no sanitizer, and not for printing to a terminal as they are.
 */
#ifndef HTMLRUNS_SYNTAX_H
#define HTMLRUNS_SYNTAX_H

#include <htmlruns.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A part that is missing has NULL data. */
typedef struct htmlruns_doctype {
    htmlruns_string name, public_id, system_id;
    bool force_quirks;
} htmlruns_doctype;

/* ---- Tokens ---------------------------------------------------------------------------------- */

typedef enum htmlruns_token_kind {
    HTMLRUNS_TOKEN_TEXT,
    HTMLRUNS_TOKEN_START_TAG,
    HTMLRUNS_TOKEN_END_TAG,
    HTMLRUNS_TOKEN_COMMENT,
    HTMLRUNS_TOKEN_DOCTYPE
} htmlruns_token_kind;

typedef struct htmlruns_token {
    htmlruns_token_kind kind;
    size_t start, end;    /* bytes of the input */
    htmlruns_string data; /* a tag's name in lower case, or decoded text, or a comment */
    const htmlruns_attribute *attributes; /* of several with one name, only the first */
    size_t attribute_count;
    bool self_closing;
    const htmlruns_doctype *doctype;
} htmlruns_token;

typedef enum htmlruns_tokenizer_state {
    HTMLRUNS_STATE_DATA,
    HTMLRUNS_STATE_RCDATA,
    HTMLRUNS_STATE_RAWTEXT,
    HTMLRUNS_STATE_SCRIPT_DATA,
    HTMLRUNS_STATE_PLAINTEXT,
    HTMLRUNS_STATE_CDATA
} htmlruns_tokenizer_state;

/* Runs the tokenizer alone. No tag then switches its state, so <script> is like any other. */
typedef struct htmlruns_bare_tokenizer {
    htmlruns_tokenizer_state state;
    const char *last_start_tag; /* whose end tag leaves that state; may be NULL */
    void *reserved[2];
} htmlruns_bare_tokenizer;

/* Gives the tokens that the parser sees (`bare` is NULL), which last until the converter's next
 * call. */
HTMLRUNS_API htmlruns_status htmlruns_tokenize(htmlruns_converter *converter, const char *html,
                                               size_t length, const htmlruns_bare_tokenizer *bare,
                                               const htmlruns_token **tokens, size_t *count);

/* ---- The tree -------------------------------------------------------------------------------- */

typedef enum htmlruns_node_kind {
    HTMLRUNS_NODE_DOCUMENT, /* the root, of a fragment too */
    HTMLRUNS_NODE_ELEMENT,
    HTMLRUNS_NODE_TEXT,
    HTMLRUNS_NODE_COMMENT,
    HTMLRUNS_NODE_DOCTYPE
} htmlruns_node_kind;

typedef enum htmlruns_namespace {
    HTMLRUNS_NAMESPACE_HTML,
    HTMLRUNS_NAMESPACE_SVG,
    HTMLRUNS_NAMESPACE_MATHML
} htmlruns_namespace;

/* A template's contents are its children. */
typedef struct htmlruns_node {
    htmlruns_node_kind kind;
    htmlruns_namespace space;
    htmlruns_string data; /* an element's name, or text, or a comment */
    const htmlruns_attribute *attributes;
    size_t attribute_count;
    const htmlruns_doctype *doctype;
    const struct htmlruns_node *parent, *first_child, *next_sibling;
} htmlruns_node;

/* Gives the tree, which lasts until the converter's next call. */
HTMLRUNS_API htmlruns_status htmlruns_parse(htmlruns_converter *converter, const char *html,
                                            size_t length, const htmlruns_node **root);

/* ---- Views ----------------------------------------------------------------------------------- */

typedef enum htmlruns_view {
    HTMLRUNS_VIEW_TOKENS, /* a line of JSON for each token */
    HTMLRUNS_VIEW_TRACE,  /* for each token, the insertion modes and the stack that it leaves */
    HTMLRUNS_VIEW_TREE,   /* html5lib's notation */
    HTMLRUNS_VIEW_HTML    /* the tree written back as HTML */
} htmlruns_view;

/* With `for_terminal`, control characters and bidi overrides are shown as \u001b and the like. */
HTMLRUNS_API htmlruns_status htmlruns_write_view(htmlruns_converter *converter, const char *html,
                                                 size_t length, htmlruns_view view,
                                                 bool for_terminal, htmlruns_output *output);

#ifdef __cplusplus
}
#endif

#endif
