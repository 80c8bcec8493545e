/* CSS tokens (CSS Syntax 3, section 4). */
#include "css/lexer.h"

#include "base/utf8.h"
#include "css/css_words.inc"

static bool is_name_start(char c)
{
    return LIKELY(is_alpha(c)) || c == '_' || !is_ascii(c);
}

static bool is_escape(const char *p, const char *end)
{
    return *p == '\\' && p + 1 < end && p[1] != '\n' && p[1] != '\r' && p[1] != '\f';
}

static ALWAYS_INLINE bool starts_name(const char *p, const char *end)
{
    if (p < end && *p == '-' && ++p < end && *p == '-')
        return true;
    return p < end && (is_name_start(*p) || is_escape(p, end));
}

/* From after the backslash. Gives a code point for digits, and else MALFORMED. */
static uint32_t read_hex_escape(const char **cursor, const char *end)
{
    const char *p = *cursor, *last = p + MIN(end - p, 6);
    uint32_t c = 0;
    for (; p < last && hex_value(*p) >= 0; p++)
        c = c * 16 + (uint32_t)hex_value(*p);
    if (p == *cursor)
        return MALFORMED;
    p += end - p >= 2 && p[0] == '\r' && p[1] == '\n';
    *cursor = p + (p < end && is_space(*p));
    return c && is_scalar_value(c) ? c : REPLACEMENT_CHARACTER;
}

static COLD slice unescape(struct arena *strings, slice text)
{
    spend(strings->heap->guard, COST_OUTPUT_BYTE * text.length);
    char *out = arena_reserve(strings, 2 * text.length);
    for (const char *p = text.data, *end = slice_end(text); p < end;) {
        if (*p != '\\') {
            *out++ = *p++;
            continue;
        }
        bool joins_lines = !is_escape(p++, end);
        uint32_t c = read_hex_escape(&p, end);
        if (c != MALFORMED)
            out = utf8_put(out, c);
        else if (joins_lines)
            p += p[0] == '\r' && p[1] == '\n' ? 2 : 1;
        else
            *out++ = *p++;
    }
    return arena_commit(strings, out);
}

static COLD const char *read_escaped_name(struct css_lexer *lexer, const char *start, const char *p)
{
    const char *end = lexer->end;
    while (is_escape(p, end)) {
        p++;
        if (read_hex_escape(&p, end) == MALFORMED)
            p++;
        p = scan(p, end, test_not_name_byte);
    }
    lexer->token.text = unescape(lexer->strings, slice_between(start, p));
    return p;
}

static ALWAYS_INLINE const char *read_name(struct css_lexer *lexer, const char *start)
{
    const char *p = scan(start, lexer->end, test_not_name_byte);
    lexer->token.text = slice_between(start, p);
    return UNLIKELY(is_escape(p, lexer->end)) ? read_escaped_name(lexer, start, p) : p;
}

static ALWAYS_INLINE const char *read_word(struct css_lexer *lexer, const char *p,
                                           enum css_kind kind)
{
    p = read_name(lexer, p);
    lexer->token.kind = kind;
    lexer->token.word = (enum css_word)keyword_find(&css_words, lexer->token.text);
    return p;
}

ALWAYS_INLINE bool css_take_adjoining_name(struct css_lexer *lexer)
{
    if (!starts_name(lexer->position, lexer->end))
        return false;
    lexer->position = read_name(lexer, lexer->position);
    return true;
}

static ALWAYS_INLINE bool is_digit_at(const char *p, const char *end)
{
    return p < end && is_digit(*p);
}

static ALWAYS_INLINE bool starts_number(const char *p, const char *end)
{
    p += *p == '+' || *p == '-';
    return is_digit_at(p + (*p == '.'), end);
}

static COLD const char *read_exponent(const char *p, const char *end, double *number)
{
    const char *digits = p + 1 + (p[1] == '+' || p[1] == '-');
    int32_t exponent = 0;
    if (!is_digit_at(digits, end) || !slice_to_integer(slice_between(digits, end), &exponent))
        return p;
    for (exponent = MIN(exponent, 40); exponent; exponent--)
        *number *= p[1] == '-' ? 0.1 : 10;
    while (is_digit_at(digits, end))
        digits++;
    return digits;
}

static NEVER_INLINE void read_number(struct css_lexer *lexer, const char *p)
{
    const char *end = lexer->end;
    const double largest = 1e9;
    double number = 0, sign = *p == '-' ? -1 : 1;
    for (p += *p == '+' || *p == '-'; is_digit_at(p, end); p++)
        number = number * 10 + (*p - '0');
    if (*p == '.' && is_digit_at(p + 1, end)) {
        double place = 1;
        for (p++; is_digit_at(p, end); p++)
            number += (*p - '0') * (place *= 0.1);
    }
    if (UNLIKELY(p < end && to_lower(*p) == 'e' && !is_alpha(p[1])))
        p = read_exponent(p, end, &number);
    lexer->token.number = sign * MIN(number, largest);
    if (starts_name(p, end)) {
        lexer->position = read_word(lexer, p, CSS_DIMENSION);
        return;
    }
    bool is_percentage = p < end && *p == '%';
    lexer->token.kind = is_percentage ? CSS_PERCENTAGE : CSS_NUMBER;
    lexer->position = p + is_percentage;
}

/* Most numbers have one or two digits, and are in pixels or bare. Returns false for any other. */
static ALWAYS_INLINE bool take_whole_number(struct css_lexer *lexer, const char *p)
{
    unsigned first = (unsigned)(p[0] - '0'), has_two = is_digit(p[1]);
    const char *unit = p + 1 + has_two;
    size_t has_unit = memcmp(unit, "px", 2) == 0;
    const char *after = unit + 2 * has_unit;
    if (after != lexer->end && (after > lexer->end || (*after != ' ' && *after != ',')))
        return false;
    lexer->token.number = first + ((9 * first + (unsigned)(p[1] - '0')) & -has_two);
    lexer->token.kind = has_unit ? CSS_DIMENSION : CSS_NUMBER;
    lexer->token.word = has_unit ? WORD_PX : WORD_OTHER;
    lexer->token.text.data = unit;
    lexer->token.text.length = 2;
    lexer->position = after;
    return true;
}

static NEVER_INLINE const char *read_brackets(struct css_lexer *lexer, const char *p,
                                              enum css_kind kind)
{
    const char *closer = css_find_closer(p, lexer->end, lexer->token.start);
    lexer->token.kind = kind;
    lexer->token.inside = slice_between(p + 1, closer);
    return closer + (closer < lexer->end);
}

static NEVER_INLINE const char *read_string(struct css_lexer *lexer, const char *p)
{
    const char *after = css_skip_nested(p, lexer->end, p);
    bool is_closed = after > p + 1 && after[-1] == *p;
    slice text = slice_between(p + 1, after - is_closed);
    bool has_escape = scan_for(text.data, slice_end(text), '\\') < slice_end(text);
    lexer->token.text = has_escape ? unescape(lexer->strings, text) : text;
    lexer->token.kind = is_closed || after == lexer->end ? CSS_STRING : CSS_DELIMITER;
    return after;
}

static NEVER_INLINE void read_identifier(struct css_lexer *lexer, const char *p)
{
    p = read_word(lexer, p, CSS_IDENT);
    lexer->position = p < lexer->end && *p == '(' ? read_brackets(lexer, p, CSS_FUNCTION) : p;
}

static NEVER_INLINE void read_hash(struct css_lexer *lexer, const char *p)
{
    lexer->token.kind = CSS_HASH;
    lexer->position = read_name(lexer, p + 1);
}

/* For one that the first byte does not tell, or that is rare. */
static NEVER_INLINE void read_other_css_token(struct css_lexer *lexer, const char *p)
{
    const char *end = lexer->end;
    if (starts_name(p, end)) {
        read_identifier(lexer, p);
    } else if (starts_number(p, end)) {
        read_number(lexer, p);
    } else if (*p == '"' || *p == '\'') {
        lexer->position = read_string(lexer, p);
    } else if (*p == '(' || *p == '[') {
        lexer->position = read_brackets(lexer, p, *p == '(' ? CSS_PARENTHESES : CSS_BRACKETS);
    } else {
        lexer->token.kind = CSS_DELIMITER;
        lexer->token.delimiter = *p;
        lexer->position = p + 1;
    }
}

static ALWAYS_INLINE void read_token_at(struct css_lexer *lexer, const char *p)
{
    lexer->token.start = p;
    if (p == lexer->end) {
        lexer->position = p;
    } else if (is_digit(*p)) {
        if (!take_whole_number(lexer, p))
            read_number(lexer, p);
    } else if (is_alpha(*p)) {
        read_identifier(lexer, p);
    } else if (*p == '#') {
        read_hash(lexer, p);
    } else {
        read_other_css_token(lexer, p);
    }
}

static NEVER_INLINE void read_after_space(struct css_lexer *lexer)
{
    const char *p = css_skip_space(lexer->position, lexer->end);
    lexer->token.follows_space =
        p > lexer->position && (is_space(*lexer->position) || is_space(p[-1]));
    read_token_at(lexer, p);
}

NEVER_INLINE void css_read_token(struct css_lexer *lexer)
{
    bool follows_space = lexer->token.follows_space = *lexer->position == ' ';
    const char *p = lexer->position + follows_space;
    if (UNLIKELY((unsigned char)*p <= ' ' || *p == '/'))
        read_after_space(lexer);
    else
        read_token_at(lexer, p);
}

/* For a unit other than px. 0 where it is not one of length. */
static NEVER_INLINE double pixels_per_unit(const struct css_token *token)
{
    switch (token->word) {
    case WORD_PT: return 96.0 / 72;
    case WORD_EM:
    case WORD_REM:
    case WORD_PC: return 16;
    case WORD_EX:
    case WORD_CH:
    case WORD_VW: return 8;
    case WORD_VH: return 6;
    case WORD_IN: return 96;
    case WORD_CM: return 96 / 2.54;
    case WORD_MM: return 96 / 25.4;
    default:
        return slice_in(token->text, "vmin vmax lh rlh dvh dvw svh svw lvh lvw cqw cqi") ? 8 : 0;
    }
}

ALWAYS_INLINE bool css_pixels(const struct css_token *token, double *pixels)
{
    if (token->kind != CSS_DIMENSION) {
        *pixels = 0;
        return token->kind == CSS_NUMBER && token->number == 0;
    }
    double unit = LIKELY(token->word == WORD_PX) ? 1 : pixels_per_unit(token);
    *pixels = token->number * unit;
    return unit > 0;
}
