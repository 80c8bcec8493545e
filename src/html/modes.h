/* The insertion modes. Each handles parser->token, or switches modes and asks to reprocess it. */
#ifndef HTML_MODES_H
#define HTML_MODES_H

#include "html/formatting.h"

enum outcome { DONE, REPROCESS };

static inline enum outcome reprocess_in(struct parser *parser, enum insertion_mode mode)
{
    parser->mode = mode;
    return REPROCESS;
}

static inline bool is_start_tag(const struct parser *parser, uint32_t tag)
{
    return parser->token.kind == TOKEN_START_TAG && parser->token.tag == tag;
}

static inline bool is_end_tag(const struct parser *parser, uint32_t tag)
{
    return parser->token.kind == TOKEN_END_TAG && parser->token.tag == tag;
}

/* parser.c: hands the token to the mode, and on to the next for as long as one asks. */
PRIVATE void run_insertion_modes(struct parser *parser, const struct parse_observer *observer);

/* common_tokens.c: the second reads and processes tokens, and returns with one that it has only
 * read. The first says whether it may be called. */
PRIVATE bool may_be_common_token(const struct parser *parser);
PRIVATE void process_common_tokens(struct parser *parser);

/* mode_head.c */
PRIVATE enum outcome in_initial(struct parser *parser);
PRIVATE enum outcome before_html(struct parser *parser);
PRIVATE enum outcome before_head(struct parser *parser);
PRIVATE enum outcome in_head(struct parser *parser);
PRIVATE enum outcome in_head_noscript(struct parser *parser);
PRIVATE enum outcome after_head(struct parser *parser);
PRIVATE enum outcome in_text(struct parser *parser);
PRIVATE enum outcome in_template(struct parser *parser);
/* A shortcut for short messages: from the initial mode to the body, where the token leads there. */
PRIVATE void imply_up_to_body(struct parser *parser);
PRIVATE void start_head_content(struct parser *parser);
PRIVATE void start_raw_text(struct parser *parser);
PRIVATE bool close_template(struct parser *parser);

/* Takes the white space off the front of a text token, and returns it. */
PRIVATE slice take_leading_space(struct token *token);
/* Inserts that, and returns whether it was the whole token. */
PRIVATE bool insert_leading_space(struct parser *parser);

/* mode_body.c */
PRIVATE enum outcome in_body(struct parser *parser);
/* The parts of that mode that common_tokens.c has inline. They are those of "in cell" too.
 * The first two return false, and do nothing, for any other tag; the second is for the end tag of
 * the current element. None needs the token. The text has no NUL. */
PRIVATE bool start_common_in_body(struct parser *parser, uint32_t tag, uint32_t attributes);
PRIVATE bool end_common_in_body(struct parser *parser);
PRIVATE void insert_body_text(struct parser *parser, slice text, bool is_blank);
PRIVATE slice replace_nuls(struct parser *parser, slice text, slice replacement);
PRIVATE bool is_hidden_input(struct parser *parser, uint32_t tag, uint32_t attributes);

/* mode_table.c */
PRIVATE enum outcome in_table(struct parser *parser);
PRIVATE enum outcome in_caption(struct parser *parser);
PRIVATE enum outcome in_column_group(struct parser *parser);
PRIVATE enum outcome in_table_body(struct parser *parser);
PRIVATE enum outcome in_row(struct parser *parser);
PRIVATE enum outcome in_cell(struct parser *parser);
/* Likewise, for a table's own tags where they belong. */
PRIVATE bool start_common_in_table(struct parser *parser, uint32_t tag, uint32_t attributes);
PRIVATE bool end_common_in_table(struct parser *parser);
/* For a table part in a body. Returns whether it has opened a table; see parse_options. */
PRIVATE bool imply_table(struct parser *parser);
PRIVATE void reset_insertion_mode(struct parser *parser);

/* mode_after.c */
PRIVATE enum outcome after_body(struct parser *parser);
PRIVATE enum outcome in_or_after_frameset(struct parser *parser);

/* foreign.c */
PRIVATE unsigned foreign_categories(uint32_t tag);
PRIVATE void insert_foreign_element(struct parser *parser, uint32_t space);
/* Returns whether the token was handled; if not, it is the insertion mode's. */
PRIVATE bool try_foreign_content(struct parser *parser, struct open_element adjusted);

/* quirks.c */
PRIVATE bool is_quirky(const htmlruns_doctype *doctype);

#endif
