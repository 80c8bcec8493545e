/* Finds a document's own declaration of its encoding, with the ordinary tokenizer. */
#include "html/attributes.h"
#include "html/encoding.h"
#include "html/tokenizer.h"

/* As in browsers, the search goes on past this many bytes for as long as the head does. */
enum { PRESCAN_LENGTH = 1024 };

/* Reads the label in `key = "label"`, where the quotes are optional. */
static const struct encoding *encoding_after(slice text, slice key)
{
    do {
        const char *found = slice_find(text, key);
        if (!found)
            return NULL;
        text = skip_space(slice_between(found + key.length, slice_end(text)));
    } while (!SLICE_STARTS(text, "="));
    text = skip_space(slice_from(text, 1));
    const char *end = slice_end(text);
    if (text.length && is_one_of(text.data[0], "\"'")) {
        const char *close = scan_for(text.data + 1, end, text.data[0]);
        return close < end ? find_encoding(slice_between(text.data + 1, close)) : NULL;
    }
    text = slice_between(text.data, scan_for(text.data, end, ';'));
    return find_encoding(slice_next_word(&text));
}

static const struct encoding *encoding_in_meta(struct document *document, uint32_t attributes)
{
    if (find_attribute(document, attributes, ATTR_CHARSET))
        return find_encoding(find_attribute_value(document, attributes, ATTR_CHARSET));
    if (!SLICE_IS(find_attribute_value(document, attributes, ATTR_HTTP_EQUIV), "content-type"))
        return NULL;
    return encoding_after(find_attribute_value(document, attributes, ATTR_CONTENT),
                          SLICE("charset"));
}

static bool may_stand_in_head(uint32_t tag)
{
    return facts_of(tag).rule == RULE_HEAD_CONTENT || tag == TAG_HTML || tag == TAG_HEAD ||
           tag == TAG_NOSCRIPT || tag == TAG_OBJECT;
}

/* Few snippets have a tag that begins as <meta> or <?xml does, and the others need no tokens. */
static bool may_declare_encoding(slice source)
{
    for (const char *p = source.data; p < slice_end(source); p += VEC_SIZE)
        if (vec_mask(vec_and(vec_is(vec_load(p), '<'),
                             vec_either(vec_or(vec_load(p + 1), vec_splat(0x20)), 'm', '?'))))
            return true;
    return false;
}

const struct encoding *find_declared_encoding(struct document *document)
{
    if (SHORTCUTS && !may_declare_encoding(bytes_slice(&document->source)))
        return NULL;
    const struct encoding *found = NULL, *in_xml = NULL;
    struct tokenizer tokenizer;
    struct token token = {0};
    tokenizer_start(&tokenizer, document);
    for (bool in_head = true; !found && token.kind != TOKEN_EOF;) {
        if (!in_head && tokenizer.position - document->source.items >= PRESCAN_LENGTH)
            break;
        next_token(&tokenizer, &token);
        if (token.kind == TOKEN_COMMENT && !in_xml && SLICE_STARTS(token.text, "?xml"))
            in_xml = encoding_after(token.text, SLICE("encoding"));
        if (token.kind != TOKEN_START_TAG)
            continue;
        if (token.tag == TAG_META)
            found = encoding_in_meta(document, token.attributes);
        in_head &= may_stand_in_head(token.tag);
        tokenizer.state = token.self_closing ? HTMLRUNS_STATE_DATA : content_state(token.tag);
        tokenizer.last_start_tag = token.tag;
    }
    found = found ? found : in_xml;
    return found && found->use == USE_IF_GIVEN ? NULL : found;
}
