/* Keeps a document's text from being read as Markdown, with as few escapes as will do. */
#include "output/markdown.h"

#include <utf8proc.h>

enum { LONGEST_REFERENCE = 40, DEEPEST_PARENTHESES = 3, MOST_ITEM_DIGITS = 9, DEEPEST_HEADING = 6 };

/* Not white space, punctuation or a symbol. */
bool is_word_character(uint32_t c)
{
    if (c < 0x80)
        return is_alnum((char)c);
    utf8proc_category_t category = utf8proc_category((int32_t)c);
    return category < UTF8PROC_CATEGORY_PC || category > UTF8PROC_CATEGORY_ZP;
}

static bool is_ascii_punctuation(char c)
{
    return c > ' ' && c < 0x7f && !is_alnum(c);
}

/* Whether the "&" at `p` starts something like "&amp;". Where `may_go_on`, more can follow `end`.
 */
static bool may_be_reference(const char *p, const char *end, bool may_go_on)
{
    const char *name = ++p, *limit = p + MIN(end - p, LONGEST_REFERENCE);
    while (p < limit && (is_alnum(*p) || *p == '#'))
        p++;
    return p == end ? may_go_on : *p == ';' && p > name;
}

static ALWAYS_INLINE vec test_markup(vec v)
{
    return vec_or(vec_or(vec_among(v, '*', '_', '`', '~', '&', '\t'), vec_between(v, '[', ']')),
                  vec_either(v, '<', '|'));
}

/* Marks the bytes that may need an escape, and the ":" of "://" and the last "w" of "www.". */
static ALWAYS_INLINE uint32_t markup_mask(const char *p)
{
    vec own = vec_load(p), next = vec_load(p + 1);
    vec in_url = vec_or(vec_and(vec_is(own, ':'), vec_is(next, '/')),
                        vec_and(vec_is(own, 'w'), vec_is(next, '.')));
    return vec_mask(vec_or(test_markup(own), in_url));
}

struct escaping {
    slice words;
    bool is_in_link, is_in_table, may_define;
    bool ends_in_space;     /* no markup comes between the words and the next space */
    const char *safe_until; /* the end of a bare URL that needs no escape, */
    const char *url_until;  /* or the first escape in one that does */
};

static const char *end_of_repeats(const char *p, const char *end)
{
    const char *first = p;
    while (p < end && *p == *first)
        p++;
    return p;
}

/* For the bytes from `p` to `next`, which are all the same. */
static bool needs_escape(const struct escaping *escaping, const char *p, const char *next)
{
    const char *end = slice_end(escaping->words);
    bool follows_space = p > escaping->words.data && p[-1] == ' ', is_last = next == end;
    switch (*p) {
    case '*':
    case '~': return !follows_space || is_last || *next != ' ';
    /* We write no "_" of our own, so one that cannot close emphasis makes none. */
    case '_': return !follows_space && (is_last || !is_word_character(utf8_at(next)));
    case '\\': return is_last || next - p > 1 || is_ascii_punctuation(*next);
    case '<': return is_last || next - p > 1 || *next != ' ';
    case '&': return may_be_reference(next - 1, end, !escaping->ends_in_space);
    case '[': return escaping->is_in_link || *next == '^' || *next == '!';
    case ']': return escaping->is_in_link;
    case '|': return escaping->is_in_table;
    default: return *p == '`';
    }
}

/* There are no link definitions, so only what follows brackets can make them a link. */
static bool would_make_link(const struct escaping *escaping, char after_bracket)
{
    return after_bracket == '(' || (after_bracket == ':' && escaping->may_define);
}

/* GitHub links a bare URL up to the next space, and would take in an escape or a backtick of ours.
 * Such a URL gets an escape where it starts, so that it is not linked. */
static bool would_swallow_markup(struct escaping *escaping, const char *p)
{
    const char *end = slice_end(escaping->words), *next = p;
    if (escaping->is_in_link || p < escaping->safe_until)
        return false;
    if (p < escaping->url_until)
        return true;
    for (; p < end && *p != ' '; p = next) {
        next = end_of_repeats(p, end);
        if (needs_escape(escaping, p, next) || (*p == ']' && would_make_link(escaping, *next)))
            break;
    }
    bool is_safe = p == end ? escaping->ends_in_space : *p == ' ';
    *(is_safe ? &escaping->safe_until : &escaping->url_until) = p;
    return !is_safe;
}

/* Whether the byte at `p` needs an escape because of what has been written, up to `out`. */
static bool completes_markup(struct escaping *escaping, const char *p, const char *line,
                             const char *out)
{
    if (*p == '.')
        return out - line >= 3 && memcmp(out - 3, "www", 3) == 0 &&
               would_swallow_markup(escaping, p);
    return out > line && out[-1] == ']' && would_make_link(escaping, *p);
}

void write_escaped_words(struct markdown *md, slice words, unsigned marks)
{
    const char *p = words.data, *end = slice_end(words);
    char *out = markdown_room(md, 2 * words.length);
    struct escaping escaping = {.words = words,
                                .is_in_link = marks & MARK_LINK,
                                .is_in_table = is_in_pipe_table(md),
                                .may_define = md->may_define,
                                .ends_in_space = !marks && *end == ' ',
                                .safe_until = p,
                                .url_until = p};
    while (p < end) {
        if (completes_markup(&escaping, p, md->out->bytes.items, out))
            *out++ = '\\';
        uint32_t mask;
        for (; vec_store(out, vec_load(p)), !(mask = markup_mask(p)) && end - p > VEC_SIZE;
             p += VEC_SIZE)
            out += VEC_SIZE;
        size_t plain = MIN((size_t)__builtin_ctzll(mask | 1ULL << VEC_SIZE), (size_t)(end - p));
        out += plain;
        if ((p += plain) == end)
            break;
        const char *next = end_of_repeats(p, end);
        bool ends_scheme = *p == ':' && out > md->out->bytes.items && is_alpha(out[-1]);
        bool is_escaped =
            ends_scheme ? would_swallow_markup(&escaping, p) : needs_escape(&escaping, p, next);
        if (*p == '\t') {
            *out++ = ' ';
            p = next;
        }
        for (; p < next; p++) {
            *out = '\\';
            out += is_escaped;
            *out++ = *p;
        }
    }
    sink_commit(md->out, out);
}

static bool has_balanced_parentheses(slice url)
{
    int depth = 0;
    for (size_t i = 0; i < url.length && depth >= 0 && depth <= DEEPEST_PARENTHESES; i++)
        depth += (url.data[i] == '(') - (url.data[i] == ')');
    return depth == 0;
}

static ALWAYS_INLINE vec test_target_markup(vec v)
{
    return vec_or(vec_among(v, ' ', '"', '&', '(', ')', '<'), vec_either(v, '\\', '|'));
}

/* cmark decodes references before escapes here, so "\&colon;" would still make a scheme. */
static char *put_target_part(const struct markdown *md, char *out, slice text, bool is_url)
{
    const char *end = slice_end(text);
    enum { UNKNOWN, BALANCED, UNBALANCED } parentheses = is_url ? UNKNOWN : BALANCED;
    for (const char *p = text.data;; p++) {
        const char *stop = scan(p, end, test_target_markup);
        out = copy_padded(out, slice_between(p, stop));
        if ((p = stop) == end)
            return out;
        if (is_one_of(*p, "()") && parentheses == UNKNOWN)
            parentheses = has_balanced_parentheses(text) ? BALANCED : UNBALANCED;
        /* cmark would take the quote after even an escaped backslash for part of the title. */
        if (*p == '\\' && p + 1 == end && !is_url)
            return PUT(out, "&#92;");
        if (*p == '\\' || *p == (is_url ? '<' : '"') || (*p == '|' && is_in_pipe_table(md)) ||
            (is_one_of(*p, "()") && parentheses == UNBALANCED))
            *out++ = '\\';
        if (*p == ' ' && is_url)
            out = PUT(out, "%20");
        else if (*p == '&' && may_be_reference(p, end, false))
            out = PUT(out, "&amp;");
        else
            *out++ = *p;
    }
}

void write_link_target(struct markdown *md, slice url, slice title)
{
    markdown_charge(md, url.length);
    char *out = markdown_room(md, sizeof "&amp;" * (url.length + title.length + 1));
    out = put_target_part(md, PUT(out, "("), url, true);
    if (title.length)
        out = PUT(put_target_part(md, PUT(out, " \""), title, false), "\"");
    sink_commit(md->out, PUT(out, ")"));
}

static ALWAYS_INLINE vec test_not_in_autolink(vec v)
{
    return vec_or(vec_among(v, ' ', ';', '<', '>', ']', ' '), vec_either(v, '\\', '|'));
}

bool can_be_autolink(slice url)
{
    return (SLICE_STARTS(url, "https://") || SLICE_STARTS(url, "http://")) &&
           !contains(url, test_not_in_autolink);
}

void escape_written_byte(struct markdown *md, size_t offset)
{
    char *end = markdown_room(md, 1), *p = md->out->bytes.items + offset;
    memmove(p + 1, p, (size_t)(end - p));
    *p = '\\';
    md->out->bytes.count++;
}

/* A rule, a heading's underline, or the row under a table's header. */
static bool is_ruling(slice line)
{
    bool has_dash = false;
    for (size_t i = 0; i < line.length; i++) {
        if (!is_one_of(line.data[i], "-=|: "))
            return false;
        has_dash |= is_one_of(line.data[i], "-=");
    }
    return has_dash;
}

static bool ends_marker(slice line, size_t length)
{
    return length == line.length || (length < line.length && line.data[length] == ' ');
}

void escape_line_start(struct markdown *md, size_t start)
{
    slice line = slice_from(bytes_slice(&md->out->bytes), start);
    size_t digits = 0, hashes = 0;
    bool starts_block = false;
    switch (line.data[0]) {
    case '>': starts_block = true; break;
    case '+': starts_block = ends_marker(line, 1); break;
    case '-': starts_block = ends_marker(line, 1) || is_ruling(line); break;
    case '=':
    case '|':
    case ':': starts_block = is_ruling(line); break;
    case '[':
        starts_block = md->containers.count > 1 && ends_marker(line, 3) &&
                       is_one_of(line.data[1], " xX") && line.data[2] == ']';
        break;
    case '#':
        hashes = (size_t)(end_of_repeats(line.data, slice_end(line)) - line.data);
        starts_block = hashes <= DEEPEST_HEADING && ends_marker(line, hashes);
        break;
    default:
        while (digits < MIN(line.length, MOST_ITEM_DIGITS) && is_digit(line.data[digits]))
            digits++;
        starts_block =
            digits && ends_marker(line, digits + 1) && is_one_of(line.data[digits], ".)");
    }
    if (starts_block)
        escape_written_byte(md, start + digits);
}

void escape_heading_end(struct markdown *md, size_t start)
{
    const char *bytes = md->out->bytes.items;
    size_t first = md->out->bytes.count;
    while (first > start && bytes[first - 1] == '#')
        first--;
    if (first < md->out->bytes.count && bytes[first - 1] == ' ')
        escape_written_byte(md, first);
}
