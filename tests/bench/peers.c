/* Other parsers, on the same UTF-8. */
#include "contenders.h"

#ifdef HAVE_LEXBOR
#include <lexbor/html/html.h>

static int lexbor_text(lxb_html_document_t *document, const struct sample *sample)
{
    if (lxb_html_document_parse(document, (const lxb_char_t *)sample->utf8.data,
                                sample->utf8.length))
        return 1;
    lxb_dom_node_t *body = lxb_dom_interface_node(lxb_html_document_body_element(document));
    size_t length;
    return body && !lxb_dom_node_text_content(body, &length);
}

int lexbor_reused(const struct sample *sample)
{
    static lxb_html_document_t *document;
    document = document ? document : lxb_html_document_create();
    int status = lexbor_text(document, sample);
    lxb_html_document_clean(document);
    return status;
}

int lexbor_fresh(const struct sample *sample)
{
    lxb_html_document_t *document = lxb_html_document_create();
    int status = lexbor_text(document, sample);
    lxb_html_document_destroy(document);
    return status;
}
#endif

#ifdef HAVE_LIBXML2
#include <libxml/HTMLparser.h>

int libxml2_parse(const struct sample *sample)
{
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET;
    xmlFreeDoc(htmlReadMemory(sample->utf8.data, (int)sample->utf8.length, NULL, "UTF-8", options));
    return 0;
}
#endif

#ifdef HAVE_GUMBO
#include <gumbo.h>

int gumbo_parse_only(const struct sample *sample)
{
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    gumbo_destroy_output(
        &options, gumbo_parse_with_options(&options, sample->utf8.data, sample->utf8.length));
    return 0;
}
#endif
