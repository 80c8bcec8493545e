/* The views that follow the tokens: "tokens" and "trace". */
#include "base/utf8.h"
#include "html/views.h"

enum { TRACED_SOURCE_BYTES = 40, TRACED_STACK_DEPTH = 12 };

enum quoting { UNQUOTED, QUOTED };

static void write_escaping(const struct view *view, htmlruns_string text, enum quoting quoting)
{
    spend(view->out->heap.guard, COST_OUTPUT_BYTE * text.length);
    for (const char *p = text.data, *end = text.data + text.length; p < end;) {
        uint32_t c = utf8_next_checked(&p, end);
        char *out = sink_reserve(view->out, sizeof "\\u0000");
        bool is_plain_space = quoting == UNQUOTED && (c == '\n' || c == '\t');
        if (quoting == QUOTED && (c == '"' || c == '\\' || c == '\n')) {
            *out++ = '\\';
            *out++ = (char)(c == '\n' ? 'n' : c);
        } else if ((c < ' ' || is_unsafe(c)) && !is_plain_space) {
            out = put_unicode_escape(out, c);
        } else {
            out = utf8_put(out, c == MALFORMED ? REPLACEMENT_CHARACTER : c);
        }
        sink_commit(view->out, out);
    }
}

void view_write(const struct view *view, htmlruns_string text)
{
    if (view->for_terminal) {
        write_escaping(view, text, UNQUOTED);
    } else {
        spend(view->out->heap.guard, COST_OUTPUT_BYTE * text.length);
        sink_write_string(view->out, text);
    }
}

static void write_quoted(const struct view *view, htmlruns_string before, htmlruns_string text)
{
    if (!text.data)
        return;
    sink_write_string(view->out, before);
    SINK_WRITE(view->out, "\"");
    write_escaping(view, text, QUOTED);
    SINK_WRITE(view->out, "\"");
}

void observe_nothing(void *context, const struct parser *parser)
{
    (void)context;
    (void)parser;
}

static void write_token_line(void *context, const struct parser *parser)
{
    static const char kinds[][10] = {"text", "start-tag", "end-tag", "comment", "doctype"};
    const struct view *view = context;
    if (parser->token.kind == TOKEN_EOF)
        return;
    htmlruns_token token = export_token(view->exporter, &parser->tokenizer, &parser->token);
    write_quoted(view, STRING("{\"kind\":"), string_of(kinds[token.kind]));
    SINK_WRITE(view->out, ",\"start\":");
    sink_write_number(view->out, (uint32_t)token.start);
    SINK_WRITE(view->out, ",\"end\":");
    sink_write_number(view->out, (uint32_t)token.end);
    if (token.doctype) {
        write_quoted(view, STRING(",\"name\":"), token.doctype->name);
        write_quoted(view, STRING(",\"public_id\":"), token.doctype->public_id);
        write_quoted(view, STRING(",\"system_id\":"), token.doctype->system_id);
        if (token.doctype->force_quirks)
            SINK_WRITE(view->out, ",\"force_quirks\":true");
    } else {
        bool is_tag =
            token.kind == HTMLRUNS_TOKEN_START_TAG || token.kind == HTMLRUNS_TOKEN_END_TAG;
        write_quoted(view, is_tag ? STRING(",\"name\":") : STRING(",\"data\":"), token.data);
    }
    for (size_t i = 0; i < token.attribute_count; i++) {
        write_quoted(view, i ? STRING(",") : STRING(",\"attributes\":{"), token.attributes[i].name);
        write_quoted(view, STRING(":"), token.attributes[i].value);
    }
    if (token.attribute_count)
        SINK_WRITE(view->out, "}");
    if (token.self_closing)
        SINK_WRITE(view->out, ",\"self_closing\":true");
    SINK_WRITE(view->out, "}\n");
}

struct parse_observer token_writer(struct view *view)
{
    return (struct parse_observer){write_token_line, observe_nothing, observe_nothing, view};
}

static htmlruns_string mode_name(enum insertion_mode mode)
{
    static const char names[][21] = {
        "initial",          "before html",    "before head",      "in head",
        "in head noscript", "after head",     "in body",          "text",
        "in table",         "in caption",     "in column group",  "in table body",
        "in row",           "in cell",        "in template",      "after body",
        "in frameset",      "after frameset", "after after body", "after after frameset"};
    return string_of(names[mode]);
}

static void trace_token(void *context, const struct parser *parser)
{
    struct view *view = context;
    slice source = slice_between(parser->token.start, parser->tokenizer.position), shown = source;
    shown.length = MIN(source.length, TRACED_SOURCE_BYTES);
    while (shown.length && shown.length < source.length && is_continuation(*slice_end(shown)))
        shown.length--;
    sink_write_number(view->out, (uint32_t)(source.data - parser->document->source.items));
    if (parser->token.kind == TOKEN_EOF) {
        SINK_WRITE(view->out, " end of input");
    } else if (parser->token.kind == TOKEN_TEXT) {
        write_quoted(view, STRING(" "), as_string(shown));
    } else {
        SINK_WRITE(view->out, " ");
        for (slice rest = shown; rest.length;) {
            write_escaping(view, as_string(slice_next_word(&rest)), UNQUOTED);
            sink_write_string(view->out, rest.length ? STRING(" ") : STRING(""));
        }
    }
    sink_write_string(view->out, shown.length < source.length ? STRING("…\n    mode:  ")
                                                              : STRING("\n    mode:  "));
    sink_write_string(view->out, mode_name(view->traced_mode = parser->mode));
}

static void trace_mode_change(void *context, const struct parser *parser)
{
    struct view *view = context;
    if (parser->mode == view->traced_mode)
        return;
    SINK_WRITE(view->out, " → ");
    sink_write_string(view->out, mode_name(view->traced_mode = parser->mode));
}

static void trace_tag(const struct view *view, uint32_t tag)
{
    SINK_WRITE(view->out, " ");
    write_escaping(view, as_string(export_tag_name(view->exporter->document, tag)), UNQUOTED);
}

static void trace_stack(void *context, const struct parser *parser)
{
    const struct view *view = context;
    trace_mode_change(context, parser);
    SINK_WRITE(view->out, "\n    stack:");
    size_t first = parser->stack.count - MIN(parser->stack.count, TRACED_STACK_DEPTH);
    if (first) {
        SINK_WRITE(view->out, " (");
        sink_write_number(view->out, (uint32_t)first);
        SINK_WRITE(view->out, " more)");
    }
    for (size_t i = first; i < parser->stack.count; i++)
        trace_tag(view, parser->stack.items[i].tag);

    first = parser->formatting.count;
    while (!value_at(parser->document, parser->formatting.items[first - 1].value)->is_open)
        first--;
    if (first < parser->formatting.count)
        SINK_WRITE(view->out, "\n    to reopen:");
    for (size_t i = first; i < parser->formatting.count; i++)
        trace_tag(view, parser->formatting.items[i].tag);
    SINK_WRITE(view->out, "\n");
}

struct parse_observer trace_writer(struct view *view)
{
    return (struct parse_observer){trace_token, trace_mode_change, trace_stack, view};
}
