/* The tree written back as HTML (HTML Standard 13.3). */
#include "html/views.h"

static uint32_t html_tag_of(const htmlruns_node *node)
{
    bool is_html = node->kind == HTMLRUNS_NODE_ELEMENT && node->space == HTMLRUNS_NAMESPACE_HTML;
    return is_html ? keyword_find(&tag_names, own_slice(node->data)) : TAG_UNKNOWN;
}

static const char *escape_at(const char *p, bool in_attribute)
{
    switch (*p) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\r': return "&#13;";
    case '"': return in_attribute ? "&quot;" : NULL;
    default: return p[0] == '\xc2' && p[1] == '\xa0' ? "&nbsp;" : NULL;
    }
}

static void serialize_escaped(const struct view *view, htmlruns_string text, bool in_attribute)
{
    const char *start = text.data, *end = text.data + text.length;
    for (const char *p = start; p < end; p++) {
        const char *escape = escape_at(p, in_attribute);
        if (!escape)
            continue;
        view_write(view, as_string(slice_between(start, p)));
        view_write(view, string_of(escape));
        p += !is_ascii(*p);
        start = p + 1;
    }
    view_write(view, as_string(slice_between(start, end)));
}

static void serialize_text(const struct view *view, const htmlruns_node *node)
{
    uint32_t parent = html_tag_of(node->parent);
    /* The parser drops one newline here, so one that is meant needs another before it. */
    if (node == node->parent->first_child && node->data.data[0] == '\n' &&
        (facts_of(parent).rule == RULE_PRE || parent == TAG_TEXTAREA))
        VIEW_WRITE(view, "\n");
    if (content_state(parent) > HTMLRUNS_STATE_RCDATA)
        view_write(view, node->data);
    else
        serialize_escaped(view, node->data, false);
}

static void serialize_identifier(const struct view *view, htmlruns_string before,
                                 htmlruns_string identifier)
{
    if (!identifier.data)
        return;
    htmlruns_string quote =
        memchr(identifier.data, '"', identifier.length) ? STRING("'") : STRING("\"");
    view_write(view, before);
    view_write(view, quote);
    view_write(view, identifier);
    view_write(view, quote);
}

/* Unlike the standard's, this keeps the identifiers, which decide on quirks mode. */
static void serialize_doctype(const struct view *view, const htmlruns_doctype *doctype)
{
    VIEW_WRITE(view, "<!DOCTYPE ");
    if (doctype->name.data)
        view_write(view, doctype->name);
    serialize_identifier(view, STRING(" PUBLIC "), doctype->public_id);
    serialize_identifier(view, doctype->public_id.data ? STRING(" ") : STRING(" SYSTEM "),
                         doctype->system_id);
    VIEW_WRITE(view, ">");
}

static void serialize_opening(const struct view *view, const htmlruns_node *node)
{
    if (node->kind == HTMLRUNS_NODE_TEXT) {
        serialize_text(view, node);
    } else if (node->kind == HTMLRUNS_NODE_DOCTYPE) {
        serialize_doctype(view, node->doctype);
    } else {
        bool is_comment = node->kind == HTMLRUNS_NODE_COMMENT;
        view_write(view, is_comment ? STRING("<!--") : STRING("<"));
        view_write(view, node->data);
        for (size_t i = 0; i < node->attribute_count; i++) {
            VIEW_WRITE(view, " ");
            view_write(view, node->attributes[i].name);
            VIEW_WRITE(view, "=\"");
            serialize_escaped(view, node->attributes[i].value, true);
            VIEW_WRITE(view, "\"");
        }
        view_write(view, is_comment ? STRING("-->") : STRING(">"));
    }
}

static void serialize_closing(const struct view *view, const htmlruns_node *node)
{
    if (node->kind != HTMLRUNS_NODE_ELEMENT || tag_is(html_tag_of(node), VOID))
        return;
    VIEW_WRITE(view, "</");
    view_write(view, node->data);
    VIEW_WRITE(view, ">");
}

void serialize_html(const struct view *view, const htmlruns_node *root)
{
    for (const htmlruns_node *node = root->first_child; node;) {
        serialize_opening(view, node);
        if (node->first_child) {
            node = node->first_child;
            continue;
        }
        serialize_closing(view, node);
        while (!node->next_sibling && node->parent != root) {
            node = node->parent;
            serialize_closing(view, node);
        }
        node = node->next_sibling;
    }
}
