/* The tokenizer (HTML Standard 13.2.5). The whole input is at hand, so each family of states is a
 * function that reads one construct, and only the content states outlast a token. */
#ifndef HTML_TOKENIZER_H
#define HTML_TOKENIZER_H

#include "html/document.h"

enum token_kind {
    TOKEN_TEXT = HTMLRUNS_TOKEN_TEXT,
    TOKEN_START_TAG = HTMLRUNS_TOKEN_START_TAG,
    TOKEN_END_TAG = HTMLRUNS_TOKEN_END_TAG,
    TOKEN_COMMENT = HTMLRUNS_TOKEN_COMMENT,
    TOKEN_DOCTYPE = HTMLRUNS_TOKEN_DOCTYPE,
    TOKEN_EOF
};

/* A text token is all the text between two other tokens. */
struct token {
    enum token_kind kind;
    uint32_t tag;
    uint32_t attributes; /* the index of the first, or 0 */
    bool self_closing;
    bool is_blank;     /* text that is known to be white space only */
    bool has_nul;      /* text that is a copy, with NULs that are the parser's to replace or drop */
    slice text;        /* of text or a comment; see value_text() */
    const char *start; /* in the source; it ends at the tokenizer's position */
};

static inline bool is_tag_token(const struct token *token)
{
    return token->kind == TOKEN_START_TAG || token->kind == TOKEN_END_TAG;
}

static inline bool ends_tag_name(char c)
{
    return (unsigned char)c < 64 && ((SPACE_BITS | 1ULL << '/' | 1ULL << '>') >> c & 1);
}

/* For what plain_text_at() has found. Returns its end. */
static inline const char *make_text_token(struct token *token, slice text, bool is_blank)
{
    token->kind = TOKEN_TEXT;
    token->is_blank = is_blank;
    token->has_nul = false;
    token->text = text;
    token->start = text.data;
    return slice_end(text);
}

struct tokenizer {
    struct document *document;
    const char *position, *end;
    htmlruns_tokenizer_state state;
    uint32_t last_start_tag; /* whose end tag leaves a raw text state */

    bool allows_cdata;
    bool xhtml;
    htmlruns_doctype doctype; /* of the last doctype token */
};

PRIVATE void tokenizer_start(struct tokenizer *tokenizer, struct document *document);
PRIVATE void next_token(struct tokenizer *tokenizer, struct token *token);

/* The same in the data state, for a loop that keeps the position itself. Returns the token's end.
 */
PRIVATE const char *read_data_token(struct tokenizer *tokenizer, const char *p,
                                    struct token *token);

/* From the first letter of its name. It sets only the token's tag, attributes and `self_closing`.
 * Returns false where the input ends inside it. */
PRIVATE bool read_tag(struct tokenizer *tokenizer, const char **cursor, struct token *token);

/* A place between two tokens, with the first step of the search for a text's end. A scan is slow to
 * answer, so a loop makes its next cursor before it deals with the token that it has read. */
struct cursor {
    const char *position;
    uint64_t text_ends;
};

PRIVATE struct cursor cursor_at(const char *position);

/* The text token at the cursor if that is simply a slice of the source; otherwise empty. */
PRIVATE slice plain_text_at(struct cursor cursor, const char *end, bool *is_blank);

/* The state in which an HTML element's content is read. */
PRIVATE htmlruns_tokenizer_state content_state(uint32_t tag);

/* The parts of the tokenizer. Each returns where its token ends. */
PRIVATE const char *read_raw_text(struct tokenizer *tokenizer, const char *p, struct token *token);
PRIVATE const char *read_declaration(struct tokenizer *tokenizer, const char *p,
                                     struct token *token);

#endif
