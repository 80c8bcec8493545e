/* The data state, and the states for tags and attributes. The source ends in a NUL, so only a NUL
 * needs a check for the end. */
#include "html/tokenizer.h"

#include "html/attributes.h"
#include "html/references.h"

void tokenizer_start(struct tokenizer *tokenizer, struct document *document)
{
    tokenizer->document = document;
    tokenizer->position = document->source.items;
    tokenizer->end = end_of_source(document);
    tokenizer->state = HTMLRUNS_STATE_DATA;
    tokenizer->last_start_tag = TAG_UNKNOWN;

    tokenizer->allows_cdata = tokenizer->xhtml = false;
}

/* For a test that stops at a NUL, and for what is often long. */
static ALWAYS_INLINE const char *scan_to_sentinel(const char *p, byte_test test)
{
    uint64_t mask;
    while (!(mask = wide_mask_at(p, test)))
        p += WIDE_STEP;
    return p + __builtin_ctzll(mask);
}

static vec test_unquoted_value_end(vec v)
{
    return vec_among(v, ' ', '\t', '\n', '\f', '\r', '>');
}

static vec test_needs_decoding(vec v)
{
    return vec_among_three(v, '&', '\r', '\0');
}

static vec test_double_quoted_end(vec v)
{
    return vec_among(v, '"', '&', '\r', '\0', '"', '"');
}

static vec test_single_quoted_end(vec v)
{
    return vec_among(v, '\'', '&', '\r', '\0', '\'', '\'');
}

/* The test must not stop at a NUL, so that nothing is found past the end. */
static ALWAYS_INLINE const char *scan_tag_part(const char *p, const char *end, byte_test test)
{
    uint32_t mask;
    while (UNLIKELY(!(mask = mask_at(p, test))))
        if ((p += VEC_SIZE) >= end)
            return end;
    return p + first_bit(mask);
}

static ALWAYS_INLINE const char *after_space(const char *p)
{
    uint32_t mask;
    while (UNLIKELY(!(mask = ~mask_at(p, test_space))))
        p += VEC_SIZE;
    return p + first_bit(mask);
}

static ALWAYS_INLINE void add_attribute(struct document *document, slice name, slice value)
{
    const char *source = document->source.items;
    struct attribute *attribute = ARRAY_PUSH(document->heap, document->attributes);
    attribute->name_start = (uint32_t)(name.data - source);
    attribute->value_start = (uint32_t)(value.data - source);
    attribute->value_length = (uint32_t)value.length;
    attribute->name = (uint16_t)keyword_find(&attribute_names, name);
    attribute->is_last = false;
    attribute->needs_decoding = false;
}

/* Returns where it ends, which is the source's end if that comes inside it. */
static const char *read_any_attribute(struct document *document, const char *p)
{
    const char *end = end_of_source(document);
    slice name = slice_between(p, scan_tag_part(p + 1, end, test_attribute_name_end)),
          value = {p, 0};
    if (*(p = after_space(slice_end(name))) == '=') {
        p = after_space(p + 1);
        bool is_quoted = *p == '"' || *p == '\'';
        value = is_quoted ? slice_between(p + 1, scan_for(p + 1, end, *p))
                          : slice_between(p, scan_tag_part(p, end, test_unquoted_value_end));
        p = MIN(slice_end(value) + is_quoted, end);
    }
    add_attribute(document, name, value);
    ARRAY_LAST(document->attributes).needs_decoding = contains(value, test_needs_decoding);
    return p;
}

/* For the last attribute, whose quoted value has been read as far as `p`. */
static NEVER_INLINE const char *finish_encoded_value(struct document *document, const char *p,
                                                     char quote)
{
    const char *close = scan_for(p, end_of_source(document), quote);
    ARRAY_LAST(document->attributes).value_length += (uint32_t)(close - p);
    ARRAY_LAST(document->attributes).needs_decoding = true;
    return close + 1;
}

/* The quotes are looked for beside the name's end, not after it: a scan is slow to answer. */
static ALWAYS_INLINE const char *read_quoted_attribute(struct document *document, slice name,
                                                       char quote, byte_test test)
{
    uint64_t stops = wide_mask_at(name.data, test);
    stops &= stops - 1;
    const char *close =
        stops ? name.data + __builtin_ctzll(stops) : scan_to_sentinel(name.data + WIDE_STEP, test);
    add_attribute(document, name, slice_between(slice_end(name) + 2, close));
    return LIKELY(*close == quote) ? close + 1 : finish_encoded_value(document, close, quote);
}

static vec test_usual_name_end(vec v)
{
    return vec_or(vec_signed_greater(vec_splat('\'' + 1), v), vec_among_three(v, '=', '>', '/'));
}

/* As read_any_attribute(), with a short way for name="value". It may return one past the end. */
static ALWAYS_INLINE const char *read_attribute(struct document *document, const char *p)
{
    slice name = {p,
                  (size_t)__builtin_ctzll(mask_at(p, test_usual_name_end) | 1U << (VEC_SIZE - 1))};
    if (SHORTCUTS && LIKELY(memcmp(slice_end(name), "=\"", 2) == 0))
        return read_quoted_attribute(document, name, '"', test_double_quoted_end);
    if (SHORTCUTS && memcmp(slice_end(name), "='", 2) == 0)
        return read_quoted_attribute(document, name, '\'', test_single_quoted_end);
    return read_any_attribute(document, p);
}

/* From after the tag's name. Returns its ">", or NULL where the input ends first. */
static ALWAYS_INLINE const char *read_attributes(struct document *document, const char *p,
                                                 struct token *token)
{
    size_t first = document->attributes.count;
    do {
        if (*p == ' ' && (unsigned char)p[1] > '>') {
            p++;
        } else if ((unsigned char)*(p = after_space(p)) <= '>') {
            if (p >= end_of_source(document))
                return NULL;
            token->self_closing = *p == '/' && p[1] == '>';
            p = *p == '/' || *p == '>' ? p + (*p == '/') : read_any_attribute(document, p);
            continue;
        }
        p = read_attribute(document, p);
    } while (*p != '>');
    if (document->attributes.count > first) {
        ARRAY_LAST(document->attributes).is_last = true;
        token->attributes = (uint32_t)first;
    }
    return p;
}

/* All the rest of a tag waits for this, and a word answers sooner than a vector. Each step goes to
 * the next byte without the bit that letters have; the NUL at the end is one. */
static ALWAYS_INLINE const char *find_tag_name_end(const char *p, const char *end)
{
    for (;; p++) {
        uint64_t others;
        while (UNLIKELY(!(others = ~load_word(p) & EACH_BYTE(0x40))))
            p += sizeof others;
        p += (unsigned)__builtin_ctzll(others) / 8;
        if (LIKELY(ends_tag_name(*p)) || p == end)
            return p;
    }
}

ALWAYS_INLINE bool read_tag(struct tokenizer *tokenizer, const char **cursor, struct token *token)
{
    const char *name = *cursor, *p = find_tag_name_end(name, tokenizer->end);
    token->tag = tag_for_name(tokenizer->document, slice_between(name, p));
    token->attributes = 0;
    token->self_closing = false;
    if (*p != '>' && !(p = read_attributes(tokenizer->document, p, token))) {
        *cursor = tokenizer->end;
        return false;
    }
    *cursor = p + 1;
    return true;
}

static vec test_text_end(vec v)
{
    return vec_among_three(v, '<', '&', '\0');
}

ALWAYS_INLINE struct cursor cursor_at(const char *position)
{
    return (struct cursor){position, wide_mask_at(position, test_text_end)};
}

ALWAYS_INLINE slice plain_text_at(struct cursor cursor, const char *end, bool *is_blank)
{
    const char *start = cursor.position, *p;
    /* Most texts are the indentation between two tags, and later stages want to know. */
    if (LIKELY(cursor.text_ends)) {
        p = start + __builtin_ctzll(cursor.text_ends);
        *is_blank = p == start + __builtin_ctzll(~wide_mask_at(start, test_space));
    } else {
        p = scan_to_sentinel(start + WIDE_STEP, test_text_end);
        *is_blank = p == after_space(start);
    }
    bool is_whole = LIKELY(*p == '<') ? LIKELY(opens_markup(p, end)) : p == end;
    return slice_between(start, is_whole ? p : start);
}

static bool is_empty_text(const struct token *token)
{
    return token->kind == TOKEN_TEXT && !token->text.length;
}

NEVER_INLINE const char *read_data_token(struct tokenizer *tokenizer, const char *p,
                                         struct token *token)
{
    do {
        token->start = p;
        if (p == tokenizer->end) {
            token->kind = TOKEN_EOF;
        } else if (*p != '<' || !opens_markup(p, tokenizer->end)) {
            token->kind = TOKEN_TEXT;
            token->is_blank = token->has_nul = false;
            token->text =
                decode_text(&tokenizer->document->strings, &p, tokenizer->end, &token->has_nul);
        } else if (is_alpha(p[1 + (p[1] == '/')])) {
            enum token_kind kind = p[1] == '/' ? TOKEN_END_TAG : TOKEN_START_TAG;
            p += 1 + (p[1] == '/');
            token->kind = read_tag(tokenizer, &p, token) ? kind : TOKEN_EOF;
        } else {
            p = read_declaration(tokenizer, p, token);
        }
    } while (is_empty_text(token));
    return p;
}

void next_token(struct tokenizer *tokenizer, struct token *token)
{
    const char *p = token->start = tokenizer->position;
    if (tokenizer->state != HTMLRUNS_STATE_DATA) {
        p = read_raw_text(tokenizer, p, token);
    } else {
        bool is_blank = false;
        slice text =
            SHORTCUTS ? plain_text_at(cursor_at(p), tokenizer->end, &is_blank) : (slice){p, 0};
        p = make_text_token(token, text, is_blank);
    }
    if (is_empty_text(token))
        p = read_data_token(tokenizer, p, token);
    tokenizer->position = p;
}
