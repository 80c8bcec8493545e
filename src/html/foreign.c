/* The rules for tokens in SVG and MathML (HTML Standard 13.2.6.5). */
#include "base/utf8.h"
#include "html/attributes.h"
#include "html/modes.h"

unsigned foreign_categories(uint32_t tag)
{
    switch (tag) {
    case IN_SVG | TAG_FOREIGNOBJECT:
    case IN_SVG | TAG_DESC:
    case IN_SVG | TAG_TITLE: return FOREIGN | SPECIAL | SCOPE | HTML_INTEGRATION_POINT;
    case IN_MATHML | TAG_MI:
    case IN_MATHML | TAG_MO:
    case IN_MATHML | TAG_MN:
    case IN_MATHML | TAG_MS:
    case IN_MATHML | TAG_MTEXT: return FOREIGN | SPECIAL | SCOPE | TEXT_INTEGRATION_POINT;
    case IN_MATHML | TAG_ANNOTATION_XML: return FOREIGN | SPECIAL | SCOPE;
    default: return FOREIGN;
    }
}

void insert_foreign_element(struct parser *parser, uint32_t space)
{
    struct document *document = parser->document;
    uint32_t tag = space | parser->token.tag, attributes = parser->token.attributes;
    unsigned categories = foreign_categories(tag);
    if (tag == (IN_MATHML | TAG_ANNOTATION_XML) &&
        slice_in(find_attribute_value(document, attributes, ATTR_ENCODING),
                 "text/html application/xhtml+xml"))
        categories |= HTML_INTEGRATION_POINT;
    uint32_t value = insert_void_element(parser, tag, attributes);
    if (tag == (IN_SVG | TAG_STYLE) && !*open_count(parser, TAG_TEMPLATE))
        *ARRAY_PUSH(document->heap, document->style_elements) = value;
    if (!parser->token.self_closing)
        push_element(parser, (struct open_element){value, tag, categories});
}

static bool is_for_html_content(const struct token *token, struct open_element adjusted)
{
    if (token->kind == TOKEN_TEXT)
        return adjusted.categories & (HTML_INTEGRATION_POINT | TEXT_INTEGRATION_POINT);
    if (token->kind != TOKEN_START_TAG)
        return token->kind == TOKEN_EOF;
    if (adjusted.categories & TEXT_INTEGRATION_POINT)
        return token->tag != TAG_MGLYPH && token->tag != TAG_MALIGNMARK;
    return adjusted.categories & HTML_INTEGRATION_POINT ||
           (adjusted.tag == (IN_MATHML | TAG_ANNOTATION_XML) && token->tag == TAG_SVG);
}

static bool ends_foreign_content(const struct parser *parser)
{
    const struct document *document = parser->document;
    uint32_t attributes = parser->token.attributes;
    if (is_start_tag(parser, TAG_FONT))
        return find_attribute(document, attributes, ATTR_COLOR) ||
               find_attribute(document, attributes, ATTR_FACE) ||
               find_attribute(document, attributes, ATTR_SIZE);
    return is_end_tag(parser, TAG_BR) || is_end_tag(parser, TAG_P) ||
           (parser->token.kind == TOKEN_START_TAG && tag_is(parser->token.tag, ENDS_FOREIGN));
}

static void insert_foreign_text(struct parser *parser)
{
    slice text = parser->token.text, visible = text;
    if (parser->token.has_nul) {
        visible = replace_nuls(parser, text, SLICE(""));
        text = replace_nuls(parser, text, SLICE(REPLACEMENT_UTF8));
    }
    insert_text(parser, text, parser->token.is_blank);
    parser->frameset_ok = parser->frameset_ok && !skip_space(visible).length;
}

static bool close_foreign_element(struct parser *parser)
{
    if (parser->stack.count == 1)
        return true;
    for (size_t position = parser->stack.count - 1;
         parser->stack.items[position].categories & FOREIGN; position--) {
        parser_spend(parser, COST_STEP);
        if ((parser->stack.items[position].tag & TAG_NAME_MASK) == parser->token.tag) {
            pop_through(parser, position);
            return true;
        }
    }
    return false;
}

bool try_foreign_content(struct parser *parser, struct open_element adjusted)
{
    const unsigned points = HTML_INTEGRATION_POINT | TEXT_INTEGRATION_POINT;
    if (is_for_html_content(&parser->token, adjusted))
        return false;
    if (ends_foreign_content(parser)) {
        while ((parser->current->categories & (FOREIGN | points)) == FOREIGN)
            pop_element(parser);
        return false;
    }
    switch (parser->token.kind) {
    case TOKEN_TEXT: insert_foreign_text(parser); break;
    case TOKEN_COMMENT: insert_comment(parser, parser->current->value); break;
    case TOKEN_START_TAG:
        insert_foreign_element(parser, adjusted.tag & (IN_SVG | IN_MATHML));
        break;
    case TOKEN_END_TAG: return close_foreign_element(parser);
    default: break;
    }
    return true;
}
