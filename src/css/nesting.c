/* Skipping over CSS's comments, strings and brackets without reading what is in them. */
#include "css/lexer.h"

static const char *skip_comment(const char *p, const char *end)
{
    return MIN(scan_for_pair(MIN(p + 2, end), end, '*', '/') + 2, end);
}

const char *css_skip_comments(const char *p, const char *end)
{
    while (end - p >= 2 && p[0] == '/' && p[1] == '*')
        p = scan(skip_comment(p, end), end, test_not_space);
    return p;
}

static ALWAYS_INLINE vec test_string_end(vec v)
{
    return vec_or(vec_or(vec_either(v, '"', '\''), vec_is(v, '\\')), vec_between(v, '\n', '\r'));
}

/* A newline ends a bad string. */
static const char *skip_string(const char *p, const char *end)
{
    for (char quote = *p++; (p = scan(p, end, test_string_end)) < end; p++) {
        if (*p == quote || is_space(*p))
            return p + (*p == quote);
        if (*p == '\\')
            p += p[1] == '\r' && p[2] == '\n' ? 2 : 1;
    }
    return end;
}

/* From a quote, slash or backslash. */
static const char *skip_unbracketed(const char *p, const char *end)
{
    if (*p == '"' || *p == '\'')
        return skip_string(p, end);
    if (*p == '/' && p + 1 < end && p[1] == '*')
        return skip_comment(p, end);
    return MIN(p + 1 + (*p == '\\'), end);
}

/* The ")" of url(...) without quotes, in which nothing nests, or NULL for another bracket. */
static const char *find_bare_url_end(const char *p, const char *end, const char *earliest)
{
    if (*p != '(' || p - earliest < 3 || !SLICE_STARTS(slice_between(p - 3, p), "url"))
        return NULL;
    p = scan(p + 1, end, test_not_space);
    if (*p == '"' || *p == '\'')
        return NULL;
    while ((p = scan_for(p, end, ')')) < end && p[-1] == '\\')
        p++;
    return p;
}

static unsigned bracket_kind(char c)
{
    return c == '(' || c == ')' ? 1 : c == '[' || c == ']' ? 2 : 3;
}

static bool is_opener(char c)
{
    return c == '(' || c == '[' || c == '{';
}

static ALWAYS_INLINE vec test_nesting(vec v)
{
    return test_nesting_or(v, '/');
}

/* The partner of a bracket in which nothing nests, or NULL. */
static inline const char *find_plain_closer(const char *p, const char *end, const char *earliest)
{
    const char *next = scan(p + 1, end, test_nesting);
    return *next == (*p == '(' ? ')' : *p + 2) ? next : find_bare_url_end(p, end, earliest);
}

static const char *find_matching_bracket(const char *p, const char *end)
{
    /* Two bits for each of the 32 innermost brackets. Further out, any closer will do. */
    const char *start = p;
    uint64_t open = bracket_kind(*p++);
    for (size_t depth = 1; (p = scan(p, end, test_nesting)) < end;) {
        if (is_opener(*p)) {
            const char *closer = find_plain_closer(p, end, start);
            if (closer) {
                p = closer + 1;
                continue;
            }
            open = open << 2 | bracket_kind(*p++);
            depth++;
        } else if (*p != '}' && *p != ')' && *p != ']') {
            p = skip_unbracketed(p, end);
        } else if (open % 4 && open % 4 != bracket_kind(*p)) {
            p++;
        } else if (--depth) {
            open >>= 2;
            p++;
        } else {
            break;
        }
    }
    return MIN(p, end);
}

const char *css_find_closer(const char *p, const char *end, const char *earliest)
{
    const char *closer = find_plain_closer(p, end, earliest);
    return closer ? closer : find_matching_bracket(p, end);
}

const char *css_skip_nested(const char *p, const char *end, const char *earliest)
{
    if (!is_opener(*p))
        return skip_unbracketed(p, end);
    p = css_find_closer(p, end, earliest);
    return p + (p < end);
}

static ALWAYS_INLINE vec test_statement_end(vec v)
{
    return test_nesting_or(v, ';');
}

const char *css_find_statement_end(const char *p, const char *end)
{
    const char *start = p;
    while ((p = scan(p, end, test_statement_end)) < end && *p != ';' && *p != '{' && *p != '}')
        p = css_skip_nested(p, end, start);
    return p;
}

const char *css_find_brace(const char *p, const char *end)
{
    const char *start = p;
    while ((p = scan_line(p, end, test_nesting)) < end && *p != '{' && *p != '}')
        p = css_skip_nested(p, end, start);
    return p;
}
