/* The tree in the notation of html5lib's tests. */
#include "html/views.h"

static void start_tree_line(const struct view *view, size_t depth)
{
    spend(view->out->heap.guard, COST_OUTPUT_BYTE * 2 * depth);
    char *out = PUT(sink_reserve(view->out, 2 + 2 * depth), "| ");
    sink_commit(view->out, (char *)memset(out, ' ', 2 * depth) + 2 * depth);
}

static void write_between(const struct view *view, htmlruns_string before, htmlruns_string text,
                          htmlruns_string after)
{
    view_write(view, before);
    if (text.length)
        view_write(view, text);
    view_write(view, after);
}

/* The notation writes the attributes that have a namespace as "xml lang". */
static size_t namespace_colon(const htmlruns_node *element, htmlruns_string name)
{
    bool has_namespace =
        element->space != HTMLRUNS_NAMESPACE_HTML &&
        slice_in(own_slice(name),
                 "xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title "
                 "xlink:type xml:lang xml:space xmlns:xlink");
    return has_namespace ? (size_t)(slice_find(own_slice(name), SLICE(":")) - name.data) : SIZE_MAX;
}

static bool name_sorts_before(const htmlruns_node *element, htmlruns_string a, htmlruns_string b)
{
    size_t i = 0;
    while (i < MIN(a.length, b.length) && a.data[i] == b.data[i] && a.data[i] != ':')
        i++;
    if (a.data[i] == ':' || b.data[i] == ':') {
        bool a_has_space = namespace_colon(element, a) == i,
             b_has_space = namespace_colon(element, b) == i;
        if (a_has_space != b_has_space && a.data[i] && b.data[i])
            return a_has_space;
    }
    return strcmp(a.data + i, b.data + i) < 0;
}

static void write_tree_attribute(const struct view *view, const htmlruns_node *element,
                                 const htmlruns_attribute *attribute)
{
    htmlruns_string name = attribute->name;
    size_t colon = namespace_colon(element, name);
    if (colon != SIZE_MAX) {
        write_between(view, STRING(""), (htmlruns_string){name.data, colon}, STRING(" "));
        name = (htmlruns_string){name.data + colon + 1, name.length - colon - 1};
    }
    write_between(view, name, STRING("=\""), attribute->value);
    VIEW_WRITE(view, "\"\n");
}

/* The notation wants them sorted. There are few, so each is found by a pass of its own. */
static void write_tree_attributes(const struct view *view, const htmlruns_node *element,
                                  size_t depth)
{
    const htmlruns_attribute *all = element->attributes, *last = NULL;
    for (size_t written = 0; written < element->attribute_count; written++) {
        size_t least = SIZE_MAX;
        spend(view->out->heap.guard, COST_RUN * element->attribute_count);
        for (size_t i = 0; i < element->attribute_count; i++)
            if ((!last || name_sorts_before(element, last->name, all[i].name)) &&
                (least == SIZE_MAX || name_sorts_before(element, all[i].name, all[least].name)))
                least = i;
        last = &all[least];
        start_tree_line(view, depth);
        write_tree_attribute(view, element, last);
    }
}

static void write_tree_node(const struct view *view, const htmlruns_node *node, size_t depth)
{
    static const char openers[][7] = {"<", "<svg ", "<math "};
    start_tree_line(view, depth);
    if (node->kind == HTMLRUNS_NODE_TEXT) {
        write_between(view, STRING("\""), node->data, STRING("\"\n"));
    } else if (node->kind == HTMLRUNS_NODE_COMMENT) {
        write_between(view, STRING("<!-- "), node->data, STRING(" -->\n"));
    } else if (node->kind == HTMLRUNS_NODE_DOCTYPE) {
        write_between(view, STRING("<!DOCTYPE "), node->doctype->name, STRING(""));
        if (node->doctype->public_id.length || node->doctype->system_id.length) {
            write_between(view, STRING(" \""), node->doctype->public_id, STRING("\""));
            write_between(view, STRING(" \""), node->doctype->system_id, STRING("\""));
        }
        VIEW_WRITE(view, ">\n");
    } else {
        write_between(view, string_of(openers[node->space]), node->data, STRING(">\n"));
        write_tree_attributes(view, node, depth + 1);
    }
}

/* How much deeper than a node its children stand. */
static size_t levels_below(const htmlruns_node *node)
{
    bool is_template = node->kind == HTMLRUNS_NODE_ELEMENT &&
                       node->space == HTMLRUNS_NAMESPACE_HTML &&
                       SLICE_IS(own_slice(node->data), "template");
    return is_template ? 2 : 1;
}

void write_tree_notation(const struct view *view, const htmlruns_node *root)
{
    size_t depth = 0;
    for (const htmlruns_node *node = root->first_child; node;) {
        write_tree_node(view, node, depth);
        if (levels_below(node) == 2) {
            start_tree_line(view, depth + 1);
            VIEW_WRITE(view, "content\n");
        }
        if (node->first_child) {
            depth += levels_below(node);
            node = node->first_child;
            continue;
        }
        while (!node->next_sibling && node->parent != root) {
            node = node->parent;
            depth -= levels_below(node);
        }
        node = node->next_sibling;
    }
}
