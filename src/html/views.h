/* The parser's views, as text. */
#ifndef HTML_VIEWS_H
#define HTML_VIEWS_H

#include "base/sink.h"
#include "html/export.h"

struct view {
    sink *out;
    struct exporter *exporter;
    bool for_terminal;
    enum insertion_mode traced_mode;
};

/* Writes text as it is, or for a terminal with its unsafe characters escaped. */
PRIVATE void view_write(const struct view *view, htmlruns_string text);

#define VIEW_WRITE(view, literal) view_write(view, STRING(literal))

/* Observers for the parser, which write as it goes. */
PRIVATE struct parse_observer token_writer(struct view *view);
PRIVATE struct parse_observer trace_writer(struct view *view);
PRIVATE void observe_nothing(void *context, const struct parser *parser);

PRIVATE void write_tree_notation(const struct view *view, const htmlruns_node *root);
PRIVATE void serialize_html(const struct view *view, const htmlruns_node *root);

#endif
