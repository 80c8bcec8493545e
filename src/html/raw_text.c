/* The tokenizer's RCDATA, RAWTEXT, script data, PLAINTEXT and CDATA section states. */
#include "html/references.h"
#include "html/tokenizer.h"

htmlruns_tokenizer_state content_state(uint32_t tag)
{
    switch (tag) {
    case TAG_TITLE:
    case TAG_TEXTAREA: return HTMLRUNS_STATE_RCDATA;
    case TAG_STYLE:
    case TAG_XMP:
    case TAG_IFRAME:
    case TAG_NOEMBED:
    case TAG_NOFRAMES: return HTMLRUNS_STATE_RAWTEXT;
    case TAG_SCRIPT: return HTMLRUNS_STATE_SCRIPT_DATA;
    case TAG_PLAINTEXT: return HTMLRUNS_STATE_PLAINTEXT;
    default: return HTMLRUNS_STATE_DATA;
    }
}

static bool is_tag_name_at(const char *p, const char *end, slice name)
{
    return name.length && slice_starts(slice_between(p, end), name) &&
           ends_tag_name(p[name.length]);
}

static vec test_angle_bracket(vec v)
{
    return vec_either(v, '<', '>');
}

/* From the dashes of "<!--" to where the escaped states are left: after "-->", or at the end tag.
 * Between a nested <script> and its </script> they are "double escaped". */
static const char *skip_escaped_script(const char *p, const char *end, slice name)
{
    bool is_nested = false;
    for (; (p = scan(p, end, test_angle_bracket)) < end; p++) {
        if (*p == '>') {
            if (p[-1] == '-' && p[-2] == '-')
                break;
        } else if (p[1] != '/') {
            is_nested |= is_tag_name_at(p + 1, end, SLICE("script"));
        } else if (is_nested) {
            is_nested = !is_tag_name_at(p + 2, end, SLICE("script"));
        } else if (is_tag_name_at(p + 2, end, name)) {
            break;
        }
    }
    return p;
}

static const char *find_end_tag(const char *p, const char *end, slice name, bool is_script)
{
    while ((p = scan_for_either_pair(p, end, '<', '/', '!')) < end &&
           !(p[1] == '/' && is_tag_name_at(p + 2, end, name)))
        p = is_script && memcmp(p, "<!--", 4) == 0 ? skip_escaped_script(p + 2, end, name) : p + 2;
    return p;
}

static const char *read_cdata(struct tokenizer *tokenizer, const char *start, struct token *token)
{
    const char *end = tokenizer->end, *p = start;
    while ((p = scan_for_pair(p, end, ']', ']')) < end && p[2] != '>')
        p++;
    struct arena *strings = &tokenizer->document->strings;
    char *out = arena_reserve(strings, (size_t)(p - start));
    for (const char *q = start; q < p; q++) {
        token->has_nul |= *q == '\0';
        if (*q != '\r' || q[1] != '\n')
            *out++ = (char)(*q == '\r' ? '\n' : *q);
    }
    token->text = arena_commit(strings, out);
    return MIN(p + 3, end);
}

/* XHTML wraps the whole of a style sheet or title in one section. */
static bool unwrap_cdata(slice *text)
{
    slice inner = slice_trim(*text), opener = SLICE("<![CDATA["), closer = SLICE("]]>");
    if (!slice_starts(inner, opener) ||
        !slice_equal(slice_from(inner, inner.length - closer.length), closer))
        return false;
    *text = slice_between(inner.data + opener.length, slice_end(inner) - closer.length);
    return true;
}

const char *read_raw_text(struct tokenizer *tokenizer, const char *p, struct token *token)
{
    htmlruns_tokenizer_state state = tokenizer->state;
    slice name = tag_name(tokenizer->document, tokenizer->last_start_tag);
    const char *end = tokenizer->end;
    tokenizer->state = HTMLRUNS_STATE_DATA;
    token->kind = TOKEN_TEXT;
    token->has_nul = token->is_blank = false;
    if (state == HTMLRUNS_STATE_CDATA)
        return read_cdata(tokenizer, p, token);
    if (state != HTMLRUNS_STATE_PLAINTEXT)
        end = find_end_tag(p, end, name, state == HTMLRUNS_STATE_SCRIPT_DATA);
    token->text = slice_between(p, end);
    if (!(tokenizer->xhtml && unwrap_cdata(&token->text)) && state == HTMLRUNS_STATE_RCDATA)
        token->text = decode_references(&tokenizer->document->strings, token->text, IN_RCDATA);
    return end;
}
