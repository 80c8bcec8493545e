/* CSS Syntax: component values, read on demand from padded text. Brackets come as one token. */
#ifndef CSS_LEXER_H
#define CSS_LEXER_H

#include "base/arena.h"
#include "base/keywords.h"
#include "base/scan.h"

enum css_word {
    WORD_OTHER,
#define X(identifier, name) WORD_##identifier,
#include "css/css_words.def"
#undef X
    WORD_COUNT
};

enum css_kind {
    CSS_END,
    CSS_IDENT,
    CSS_FUNCTION,
    CSS_HASH,
    CSS_STRING,
    CSS_NUMBER,
    CSS_PERCENTAGE,
    CSS_DIMENSION,
    CSS_PARENTHESES,
    CSS_BRACKETS,
    CSS_DELIMITER
};

struct css_token {
    enum css_kind kind;
    enum css_word word; /* of an identifier, a function's name or a unit */
    bool follows_space;
    char delimiter; /* NUL in any other kind */
    double number;
    slice text;   /* the name, string or unit, without escapes */
    slice inside; /* of a function or brackets */
    const char *start;
};

/* `token` is the next one to be used. */
struct css_lexer {
    struct css_token token;
    const char *position, *end;
    struct arena *strings;
};

PRIVATE void css_read_token(struct css_lexer *lexer);

static ALWAYS_INLINE void css_advance(struct css_lexer *lexer)
{
    lexer->token.kind = CSS_END;
    lexer->token.word = WORD_OTHER;
    lexer->token.delimiter = '\0';
    lexer->token.follows_space = false;
    lexer->token.start = lexer->position;
    if (lexer->position < lexer->end)
        css_read_token(lexer);
}

static inline void css_start(struct css_lexer *lexer, slice text, struct arena *strings)
{
    lexer->position = text.data;
    lexer->end = slice_end(text);
    lexer->strings = strings;
    css_advance(lexer);
}

/* WORD_OTHER unless the token is an identifier. */
static inline enum css_word css_ident(const struct css_lexer *lexer)
{
    return lexer->token.kind == CSS_IDENT ? lexer->token.word : WORD_OTHER;
}

static inline bool css_at_end(const struct css_lexer *lexer)
{
    return lexer->token.kind == CSS_END;
}

static inline bool css_take(struct css_lexer *lexer, char delimiter)
{
    bool is_there = lexer->token.delimiter == delimiter;
    if (is_there)
        css_advance(lexer);
    return is_there;
}

static inline bool css_take_name(struct css_lexer *lexer, const char *name)
{
    bool is_there = lexer->token.kind == CSS_IDENT && slice_is(lexer->token.text, name);
    if (is_there)
        css_advance(lexer);
    return is_there;
}

/* Makes a name that directly follows the token part of it, as its `text`. */
PRIVATE bool css_take_adjoining_name(struct css_lexer *lexer);

/* A length in pixels, with 16 to the em on a screen of 800 by 600. */
PRIVATE bool css_pixels(const struct css_token *token, double *pixels);

static ALWAYS_INLINE vec test_not_name_byte(vec v)
{
    return vec_not(
        vec_or(test_alnum(v), vec_or(test_not_ascii(v), vec_among_three(v, '-', '_', '_'))));
}

PRIVATE const char *css_skip_comments(const char *p, const char *end);

/* Skips comments too. */
static ALWAYS_INLINE const char *css_skip_space(const char *p, const char *end)
{
    p += p < end && *p == ' ';
    if ((unsigned char)*p <= ' ')
        p = scan(p, end, test_not_space);
    return UNLIKELY(*p == '/') ? css_skip_comments(p, end) : p;
}

/* From a bracket, quote, slash or backslash to after what it opens. The text from `earliest` on
 * tells whether a bracket is that of a url(). */
PRIVATE const char *css_skip_nested(const char *p, const char *end, const char *earliest);

/* From an opening bracket to its partner, or `end`. */
PRIVATE const char *css_find_closer(const char *p, const char *end, const char *earliest);

/* The first ";", "{" or "}" that is not nested in anything, or `end`. */
PRIVATE const char *css_find_statement_end(const char *p, const char *end);

/* The same, for a "{" or "}" only. */
PRIVATE const char *css_find_brace(const char *p, const char *end);

static ALWAYS_INLINE vec test_nesting_or(vec v, char other)
{
    return vec_or(vec_between(vec_or(v, vec_splat(0x20)), '{', '}'),
                  vec_among(v, '(', ')', '"', '\'', '/', other));
}

#endif
