/* Does the work that conversion puts off: decoding, lower-casing, joining texts, dropping repeated
 * attributes. */
#include "html/export.h"

#include "base/utf8.h"
#include "html/attributes.h"

/* A well-formed copy that ends in a NUL. */
static slice export_string(struct document *document, slice text, bool lower_case)
{
    if (!text.data)
        return text;
    text = exact_text(document, text);
    spend(document->heap->guard, COST_OUTPUT_BYTE * text.length);
    char *out = arena_reserve(&document->strings, 3 * text.length);
    for (const char *p = text.data, *end = slice_end(text); p < end;) {
        if (is_ascii(*p)) {
            *out++ = (char)(lower_case ? to_lower(*p) : *p);
            p++;
        } else {
            uint32_t c = utf8_next_checked(&p, end);
            out = utf8_put(out, c == MALFORMED ? REPLACEMENT_CHARACTER : c);
        }
    }
    return arena_commit(&document->strings, out);
}

slice export_tag_name(struct document *document, uint32_t tag)
{
    slice name = export_string(document, tag_name(document, tag), true);
    return tag & IN_SVG ? arena_copy(&document->strings, adjust_svg_tag(name)) : name;
}

static size_t export_attributes(struct exporter *exporter, uint32_t first, uint32_t space,
                                const htmlruns_attribute **result)
{
    struct document *document = exporter->document;
    size_t count = 0;
    for (const struct attribute *a = first_attribute(document, first); a; a = next_attribute(a))
        count++;
    if (!count)
        return 0;
    spend(document->heap->guard, COST_CLONED_VALUE * count);
    htmlruns_attribute *list = arena_allocate(&document->strings, count * sizeof *list);
    names_reset(&exporter->seen_attributes, document->heap, false);
    count = 0;
    for (const struct attribute *a = first_attribute(document, first); a; a = next_attribute(a)) {
        slice name = export_string(document, attribute_name(document, a), true);
        if (names_add(&exporter->seen_attributes, name) <= count)
            continue;
        if (space)
            name = arena_copy(&document->strings, adjust_foreign_attribute(name, space));
        list[count++] = (htmlruns_attribute){
            as_string(name),
            as_string(export_string(document, attribute_value(document, a), false))};
    }
    *result = list;
    return count;
}

static const htmlruns_doctype *export_doctype(struct document *document,
                                              const htmlruns_doctype *raw)
{
    htmlruns_doctype *doctype = arena_allocate(&document->strings, sizeof *doctype);
    *doctype = (htmlruns_doctype){
        as_string(export_string(document, own_slice(raw->name), true)),
        as_string(export_string(document, own_slice(raw->public_id), false)),
        as_string(export_string(document, own_slice(raw->system_id), false)), raw->force_quirks};
    return doctype;
}

htmlruns_token export_token(struct exporter *exporter, const struct tokenizer *tokenizer,
                            const struct token *token)
{
    struct document *document = exporter->document;
    htmlruns_token result = {.kind = (htmlruns_token_kind)token->kind,
                             .start = (size_t)(token->start - document->source.items),
                             .end = (size_t)(tokenizer->position - document->source.items),
                             .data = as_string(padded_empty())};
    if (token->kind == TOKEN_TEXT || token->kind == TOKEN_COMMENT)
        result.data = as_string(export_string(document, token->text, false));
    else if (token->kind == TOKEN_DOCTYPE)
        result.doctype = export_doctype(document, &tokenizer->doctype);
    else
        result.data = as_string(export_tag_name(document, token->tag));
    if (token->kind == TOKEN_START_TAG) {
        result.attribute_count =
            export_attributes(exporter, token->attributes, 0, &result.attributes);
        result.self_closing = token->self_closing;
    }
    return result;
}

/* Joins the texts from `*index` on, and leaves it at the last of them. */
static slice export_text(struct document *document, uint32_t *index)
{
    size_t length = 0;
    for (uint32_t i = *index; value_at(document, i)->tag == VALUE_TEXT;
         i = value_at(document, i)->next) {
        struct value *value = value_at(document, i);
        slice text = export_string(document, value_text(value), false);
        set_value_text(value, text, false);
        length += text.length;
    }
    char *out = arena_reserve(&document->strings, length);
    for (uint32_t i = *index; value_at(document, i)->tag == VALUE_TEXT;
         i = value_at(document, i)->next) {
        out = copy_padded(out, value_text(value_at(document, i)));
        *index = i;
    }
    return arena_commit(&document->strings, out);
}

static void export_value(struct exporter *exporter, uint32_t *index, htmlruns_node *node)
{
    struct document *document = exporter->document;
    const struct value *value = value_at(document, *index);
    uint32_t space = value->tag & (IN_SVG | IN_MATHML);
    node->data = as_string(padded_empty());
    if (value->tag == VALUE_TEXT) {
        node->kind = HTMLRUNS_NODE_TEXT;
        node->data = as_string(export_text(document, index));
    } else if (value->tag == VALUE_COMMENT) {
        node->kind = HTMLRUNS_NODE_COMMENT;
        node->data = as_string(export_string(document, value_text(value), false));
    } else if (value->tag == VALUE_DOCTYPE) {
        node->kind = HTMLRUNS_NODE_DOCTYPE;
        node->doctype = export_doctype(document, &document->doctype);
    } else {
        node->kind = HTMLRUNS_NODE_ELEMENT;
        node->space = !space            ? HTMLRUNS_NAMESPACE_HTML
                      : space == IN_SVG ? HTMLRUNS_NAMESPACE_SVG
                                        : HTMLRUNS_NAMESPACE_MATHML;
        node->data = as_string(export_tag_name(document, value->tag));
        node->attribute_count =
            export_attributes(exporter, value->attributes, space, &node->attributes);
    }
}

const htmlruns_node *export_tree(struct exporter *exporter, bool is_fragment)
{
    struct document *document = exporter->document;
    /* Each value's node has the same index. */
    htmlruns_node *nodes =
        arena_allocate(&document->strings, document->values.count * sizeof *nodes);
    uint32_t root = is_fragment ? value_at(document, 0)->first_child : 0, parent = root;
    nodes[root].data = as_string(padded_empty());
    for (uint32_t index = value_at(document, root)->first_child; index;
         index = next_in_tree(document, root, index, true, &parent)) {
        uint32_t first = index;
        htmlruns_node node = {.parent = &nodes[parent]};
        export_value(exporter, &index, &node);
        nodes[index] = node;
        if (value_at(document, parent)->first_child == first)
            nodes[parent].first_child = &nodes[index];
        else
            nodes[value_at(document, first)->previous].next_sibling = &nodes[index];
    }
    return &nodes[root];
}
