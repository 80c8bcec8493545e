/* The data state, and the states for tags and attributes. The source ends in a NUL, so only a NUL
 * needs a check for the end. */
#include "html/tokenizer.h"

#include "html/references.h"

void tokenizer_start(struct tokenizer *tokenizer, struct document *document)
{
    tokenizer->document = document;
    tokenizer->position = document->source.items;
    tokenizer->end = document->source.items + document->source.count;
    tokenizer->state = HTMLRUNS_STATE_DATA;
    tokenizer->last_start_tag = TAG_UNKNOWN;
    tokenizer->allows_cdata = tokenizer->xhtml = false;
}

/* The next three also stop at other controls, which is cheaper than telling them apart. */

static ALWAYS_INLINE vec test_unquoted_value_end(vec v)
{
    return vec_or(vec_between(v, 0, ' '), vec_is(v, '>'));
}

static ALWAYS_INLINE vec test_tag_name_end(vec v)
{
    return vec_or(test_unquoted_value_end(v), vec_is(v, '/'));
}

static ALWAYS_INLINE vec test_attribute_name_end(vec v)
{
    return vec_or(vec_or(vec_between(v, 0, ' '), vec_between(v, '=', '>')), vec_is(v, '/'));
}

static ALWAYS_INLINE const char *scan_tag_part(const char *p, const char *end, byte_test test)
{
    for (;; p++) {
        uint32_t mask;
        while (UNLIKELY(!(mask = vec_mask(test(vec_load(p))))))
            p += VEC_SIZE;
        p += first_bit(mask);
        if (LIKELY((unsigned char)*p >= ' ') || is_space(*p) || p == end)
            return p;
    }
}

static ALWAYS_INLINE const char *skip_tag_space(const char *p)
{
    while (is_space(*p))
        p++;
    return p;
}

/* Returns where it ends, which is `end` if the input stops inside it. */
static ALWAYS_INLINE const char *read_attribute(struct document *document, const char *p,
                                                const char *end)
{
    const char *name = p;
    p = scan_tag_part(p + 1, end, test_attribute_name_end);
    uint16_t id = (uint16_t)keyword_find(&attribute_names, slice_between(name, p));
    if (UNLIKELY(*p != '='))
        p = skip_tag_space(p);
    const char *value = p, *value_end = p;
    if (LIKELY(*p == '=')) {
        p++;
        if (UNLIKELY(*p != '"'))
            p = skip_tag_space(p);
        if (LIKELY(*p == '"' || *p == '\'')) {
            value = p + 1;
            value_end = scan_for(value, end, *p);
            p = value_end + (value_end < end);
        } else {
            value = p;
            value_end = p = scan_tag_part(p, end, test_unquoted_value_end);
        }
    }
    const char *source = document->source.items;
    *ARRAY_PUSH(document->heap, document->attributes) =
        (struct attribute){(uint32_t)(name - source), (uint32_t)(value - source),
                           (uint32_t)(value_end - value), id, false};
    return p;
}

/* From after the tag's name. Returns its ">", or `end`. */
static ALWAYS_INLINE const char *read_attributes(struct document *document, const char *p,
                                                 const char *end, struct token *token)
{
    size_t first = document->attributes.count;
    do {
        p += *p == ' ';
        if (LIKELY((unsigned char)*p > '>')) {
            p = read_attribute(document, p, end);
        } else if (*p == '/') {
            token->self_closing = *++p == '>';
        } else if (is_space(*p)) {
            p = skip_tag_space(p);
        } else if (p == end) {
            break;
        } else if (*p != '>') {
            p = read_attribute(document, p, end);
        }
    } while (*p != '>');
    if (document->attributes.count > first) {
        ARRAY_LAST(document->attributes).is_last = true;
        token->attributes = (uint32_t)first;
    }
    return p;
}

/* From the first letter of its name. */
static ALWAYS_INLINE const char *read_tag(struct tokenizer *tokenizer, const char *name,
                                          struct token *token)
{
    const char *end = tokenizer->end, *p = scan_tag_part(name, end, test_tag_name_end);
    token->tag = tag_for_name(tokenizer->document, slice_between(name, p));
    token->attributes = 0;
    token->self_closing = false;
    if (*p != '>') {
        p = read_attributes(tokenizer->document, p, end, token);
        if (UNLIKELY(p == end)) {
            token->kind = TOKEN_EOF;
            return end;
        }
    }
    return p + 1;
}

static ALWAYS_INLINE vec test_text_end(vec v)
{
    return vec_or(vec_either(v, '<', '&'), vec_is(v, '\0'));
}

/* A text token that is not simply a slice of the source. */
static NEVER_INLINE const char *read_encoded_text(struct tokenizer *tokenizer, struct token *token)
{
    const char *p = token->start;
    token->text = decode_text(&tokenizer->document->strings, &p, tokenizer->end, &token->has_nul);
    return p;
}

static ALWAYS_INLINE const char *read_text(struct tokenizer *tokenizer, const char *p,
                                           struct token *token)
{
    const char *start = p;
    uint32_t mask;
    while (!(mask = mask_at(p, test_text_end)))
        p += VEC_SIZE;
    p += first_bit(mask);
    token->kind = TOKEN_TEXT;
    token->has_nul = false;
    token->text = slice_between(start, p);
    if (LIKELY(*p == '<' && opens_markup(p, tokenizer->end)))
        return p;
    if (p < tokenizer->end)
        return read_encoded_text(tokenizer, token);
    token->kind = p == start ? TOKEN_EOF : TOKEN_TEXT;
    return p;
}

ALWAYS_INLINE void next_token(struct tokenizer *tokenizer, struct token *token)
{
    const char *p = tokenizer->position;
    do {
        token->start = p;
        bool is_end_tag = p[1] == '/';
        if (UNLIKELY(tokenizer->state != HTMLRUNS_STATE_DATA)) {
            p = read_raw_text(tokenizer, p, token);
        } else if (*p == '<' && LIKELY(is_alpha(p[1 + is_end_tag]))) {
            token->kind = is_end_tag ? TOKEN_END_TAG : TOKEN_START_TAG;
            p = read_tag(tokenizer, p + 1 + is_end_tag, token);
            break;
        } else if (*p == '<' && opens_markup(p, tokenizer->end)) {
            p = read_declaration(tokenizer, p, token);
        } else {
            p = read_text(tokenizer, p, token);
        }
    } while (UNLIKELY(token->kind == TOKEN_TEXT && !token->text.length));
    tokenizer->position = p;
}
