/* The tokenizer's states for comments, bogus comments and doctypes. */
#include "html/tokenizer.h"

static const char *read_bogus_comment(const char *p, const char *end, struct token *token)
{
    const char *close = scan_for(p, end, '>');
    token->text = slice_between(p, close);
    return MIN(close + 1, end);
}

/* From after the "<!--". */
static const char *read_comment(const char *start, const char *end, struct token *token)
{
    token->text = (slice){start, 0};
    if (start[0] == '>' || (start[0] == '-' && start[1] == '>'))
        return start + (start[0] == '>' ? 1 : 2);
    for (const char *p = start; (p = scan_for_pair(p, end, '-', '-')) < end; p++) {
        const char *close = p + (p[2] == '!' ? 3 : 2);
        if (*close == '>') {
            token->text = slice_between(start, p);
            return close + 1;
        }
    }
    /* What has been read of the closing "--!>" is not part of a comment that is cut off. */
    const char *p = end;
    if (p - start >= 3 && memcmp(p - 3, "--!", 3) == 0)
        p--;
    for (int dashes = 0; dashes < 2 && p > start && p[-1] == '-'; dashes++)
        p--;
    token->text = slice_between(start, p);
    return end;
}

/* Takes a quoted identifier off `rest`. Returns whether it had both of its quotes. */
static bool read_doctype_identifier(slice *rest, htmlruns_string *identifier)
{
    *rest = skip_space(*rest);
    if (!rest->length || !is_one_of(rest->data[0], "\"'"))
        return false;
    const char *end = slice_end(*rest), *close = scan_for(rest->data + 1, end, rest->data[0]);
    *identifier = as_string(slice_between(rest->data + 1, close));
    *rest = slice_between(MIN(close + 1, end), end);
    return close < end;
}

/* From after the "<!DOCTYPE". A ">" ends it in every state, even within quotes. */
static const char *read_doctype(const char *p, const char *end, htmlruns_doctype *doctype)
{
    const char *close = scan_for(p, end, '>');
    slice rest = slice_between(p, close), name = slice_next_word(&rest);
    *doctype = (htmlruns_doctype){.name = as_string(name.length ? name : (slice){0})};
    rest = skip_space(rest);
    bool is_public = SLICE_STARTS(rest, "public"), is_sound = name.length && !rest.length;
    if (is_public || SLICE_STARTS(rest, "system")) {
        rest = slice_from(rest, sizeof "public" - 1);
        is_sound = !is_public || read_doctype_identifier(&rest, &doctype->public_id);
        if (is_sound && (!is_public || skip_space(rest).length))
            is_sound = read_doctype_identifier(&rest, &doctype->system_id);
    }
    /* Text after the system identifier leads to the bogus state, where the input may end. */
    doctype->force_quirks = !is_sound || (close == end && !skip_space(rest).length);
    return MIN(close + 1, end);
}

const char *read_declaration(struct tokenizer *tokenizer, const char *p, struct token *token)
{
    const char *end = tokenizer->end;
    slice markup = slice_between(p, end), doctype = SLICE("<!doctype"), cdata = SLICE("<![CDATA[");
    token->kind = TOKEN_COMMENT;
    if (SLICE_STARTS(markup, "<!--"))
        return read_comment(p + 4, end, token);
    if (slice_starts(markup, doctype)) {
        token->kind = TOKEN_DOCTYPE;
        return read_doctype(p + doctype.length, end, &tokenizer->doctype);
    }
    if ((tokenizer->allows_cdata || tokenizer->xhtml) && memcmp(p, cdata.data, cdata.length) == 0) {
        tokenizer->state = HTMLRUNS_STATE_CDATA;
        return read_raw_text(tokenizer, p + cdata.length, token);
    }
    return read_bogus_comment(p + (p[1] == '?' ? 1 : 2), end, token);
}
