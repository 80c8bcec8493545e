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
    tokenizer->likely_end_tag = &tokenizer->last_start_tag;
    tokenizer->allows_cdata = tokenizer->xhtml = false;
}

/* The test must stop at a NUL. */
static ALWAYS_INLINE const char *scan_to_sentinel(const char *p, byte_test test)
{
    uint32_t mask;
    while (!(mask = mask_at(p, test)))
        p += VEC_SIZE;
    return p + first_bit(mask);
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
        p = scan_to_sentinel(p, test);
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
    /* Looked for beside the name's end, not after it: each scan takes long to give its answer. */
    uint32_t quotes = vec_mask(vec_is(vec_load(name), '"'));
    p = scan_tag_part(p + 1, end, test_attribute_name_end);
    uint16_t id = (uint16_t)keyword_find(&attribute_names, slice_between(name, p));
    const char *value = p, *value_end = p;
    if (LIKELY(*p == '=' && quotes && name + first_bit(quotes) == p + 1)) {
        value = p + 2;
        quotes &= quotes - 1;
        value_end =
            quotes ? name + first_bit(quotes) : scan_for(MIN(name + VEC_SIZE, end), end, '"');
        p = LIKELY(value_end < end) ? value_end + 1 : end;
    } else if (*(p = skip_tag_space(p)) == '=') {
        p = skip_tag_space(p + 1);
        if (*p == '"' || *p == '\'') {
            value = p + 1;
            value_end = scan_for(value, end, *p);
            p = value_end + (value_end < end);
        } else {
            value = p;
            value_end = p = scan_tag_part(p, end, test_unquoted_value_end);
        }
    }
    const char *source = document->source.items;
    struct attribute *attribute = ARRAY_PUSH(document->heap, document->attributes);
    attribute->name_start = (uint32_t)(name - source);
    attribute->value_start = (uint32_t)(value - source);
    attribute->value_length = (uint32_t)(value_end - value);
    attribute->name = id;
    attribute->is_last = false;
    return p;
}

/* From after the tag's name. Returns its ">", or `end`. */
static ALWAYS_INLINE const char *read_attributes(struct document *document, const char *p,
                                                 const char *end, struct token *token)
{
    size_t first = document->attributes.count;
    do {
        if (LIKELY(*p == ' ' && (unsigned char)p[1] > '>')) {
            p = read_attribute(document, p + 1, end);
        } else if (*p == '/') {
            token->self_closing = *++p == '>';
        } else if (is_space(*p)) {
            p = skip_tag_space(p);
        } else if (p == end) {
            break;
        } else {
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

static NEVER_INLINE const char *read_other_end_tag(struct tokenizer *tokenizer, const char *name,
                                                   struct token *token)
{
    return read_tag(tokenizer, name, token);
}

/* Nearly every end tag is that of the current element, and then needs no scan and no lookup. */
static ALWAYS_INLINE const char *read_end_tag(struct tokenizer *tokenizer, const char *name,
                                              struct token *token)
{
    uint32_t tag = *tokenizer->likely_end_tag;
    slice likely = keyword_text(&tag_names, tag < VALUE_TEXT ? tag : TAG_A);
    token->kind = TOKEN_END_TAG;
    if (UNLIKELY(tag >= VALUE_TEXT || name[likely.length] != '>' ||
                 load_prefix((slice){name, likely.length}, 0) != load_word(likely.data) ||
                 likely.length > 8))
        return read_other_end_tag(tokenizer, name, token);
    token->tag = tag;
    return name + likely.length + 1;
}

/* A text token that is not simply a slice of the source. */
static NEVER_INLINE const char *read_encoded_text(struct tokenizer *tokenizer, struct token *token)
{
    const char *p = token->start;
    token->is_blank = false;
    token->text = decode_text(&tokenizer->document->strings, &p, tokenizer->end, &token->has_nul);
    return p;
}

static ALWAYS_INLINE const char *read_text(struct tokenizer *tokenizer, const char *p,
                                           struct token *token)
{
    const char *start = p;
    /* Most texts are the indentation between two tags, and later stages want to know. */
    if ((unsigned char)*p < ' ')
        p = scan_to_sentinel(p, test_not_space);
    token->is_blank = p > start && *p == '<';
    if (!token->is_blank)
        p = scan_to_sentinel(p, test_text_end);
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
        if (UNLIKELY(tokenizer->state != HTMLRUNS_STATE_DATA)) {
            p = read_raw_text(tokenizer, p, token);
        } else if (*p == '<' && p[1] == '/' && LIKELY(is_alpha(p[2]))) {
            p = read_end_tag(tokenizer, p + 2, token);
            break;
        } else if (*p == '<' && LIKELY(is_alpha(p[1]))) {
            token->kind = TOKEN_START_TAG;
            p = read_tag(tokenizer, p + 1, token);
            break;
        } else if (*p == '<' && opens_markup(p, tokenizer->end)) {
            p = read_declaration(tokenizer, p, token);
        } else {
            p = read_text(tokenizer, p, token);
        }
    } while (UNLIKELY(token->kind == TOKEN_TEXT && !token->text.length));
    tokenizer->position = p;
}
