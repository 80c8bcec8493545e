/* Tokens and values in the public, exact form of <htmlruns/syntax.h>. It lives in the document. */
#ifndef HTML_EXPORT_H
#define HTML_EXPORT_H

#include "html/parser.h"

struct exporter {
    struct document *document;
    struct names seen_attributes;
    ARRAY(htmlruns_token) tokens;
};

/* The token that the tokenizer has just read. */
PRIVATE htmlruns_token export_token(struct exporter *exporter, const struct tokenizer *tokenizer,
                                    const struct token *token);

PRIVATE const htmlruns_node *export_tree(struct exporter *exporter, bool is_fragment);

PRIVATE slice export_tag_name(struct document *document, uint32_t tag);

/* foreign_names.c: the mixed case of a name in SVG or MathML, or the name itself. */
PRIVATE slice adjust_svg_tag(slice name);
PRIVATE slice adjust_foreign_attribute(slice name, uint32_t space);

#endif
