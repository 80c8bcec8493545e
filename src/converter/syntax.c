/* The calls of <htmlruns/syntax.h>. */
#include "converter/converter.h"
#include "html/views.h"

struct syntax_call {
    htmlruns_converter *converter;
    htmlruns_string html;
    const htmlruns_bare_tokenizer *bare;
    const htmlruns_node *root;
    htmlruns_view view;
    bool for_terminal;
    htmlruns_output *output;
};

static htmlruns_status run_syntax_call(void (*task)(void *), struct syntax_call *call)
{
    return converter_run(call->converter, call->html, task, call);
}

static void keep_token(struct exporter *exporter, const struct tokenizer *tokenizer,
                       const struct token *token)
{
    if (token->kind == TOKEN_EOF)
        return;
    htmlruns_token exported = export_token(exporter, tokenizer, token);
    *ARRAY_PUSH(exporter->document->heap, exporter->tokens) = exported;
}

static void keep_parsed_token(void *exporter, const struct parser *parser)
{
    keep_token(exporter, &parser->tokenizer, &parser->token);
}

static void collect_tokens(void *argument)
{
    const struct syntax_call *call = argument;
    struct exporter *exporter = &call->converter->exporter;
    struct document *document = exporter->document;
    exporter->tokens.count = 0;
    if (!call->bare) {
        converter_parse(call->converter, call->html,
                        &(struct parse_observer){keep_parsed_token, observe_nothing,
                                                 observe_nothing, exporter});
        return;
    }
    struct tokenizer tokenizer;
    struct token token;
    document_load(document, call->html);
    tokenizer_start(&tokenizer, document);
    tokenizer.state = call->bare->state;
    if (call->bare->last_start_tag)
        tokenizer.last_start_tag = tag_for_name(
            document, arena_copy_string(&document->strings, string_of(call->bare->last_start_tag)));
    do {
        next_token(&tokenizer, &token);
        keep_token(exporter, &tokenizer, &token);
    } while (token.kind != TOKEN_EOF);
}

htmlruns_status htmlruns_tokenize(htmlruns_converter *converter, const char *html, size_t length,
                                  const htmlruns_bare_tokenizer *bare,
                                  const htmlruns_token **tokens, size_t *count)
{
    htmlruns_status status = run_syntax_call(
        collect_tokens, &(struct syntax_call){converter, input_string(html, length), .bare = bare});
    *tokens = status ? NULL : converter->exporter.tokens.items;
    *count = status ? 0 : converter->exporter.tokens.count;
    return status;
}

static void build_tree(void *argument)
{
    struct syntax_call *call = argument;
    converter_parse(call->converter, call->html, NULL);
    call->root = export_tree(&call->converter->exporter, call->converter->fragment.count);
}

htmlruns_status htmlruns_parse(htmlruns_converter *converter, const char *html, size_t length,
                               const htmlruns_node **root)
{
    struct syntax_call call = {converter, .html = input_string(html, length)};
    htmlruns_status status = run_syntax_call(build_tree, &call);
    *root = call.root;
    return status;
}

static void write_view(void *argument)
{
    struct syntax_call *call = argument;
    htmlruns_converter *converter = call->converter;
    struct view view = {sink_open(call->output, &converter->heap.allocator, &converter->guard),
                        &converter->exporter, call->for_terminal, MODE_INITIAL};
    if (call->view == HTMLRUNS_VIEW_TOKENS || call->view == HTMLRUNS_VIEW_TRACE) {
        struct parse_observer observer =
            call->view == HTMLRUNS_VIEW_TOKENS ? token_writer(&view) : trace_writer(&view);
        converter_parse(converter, call->html, &observer);
    } else {
        build_tree(call);
        (call->view == HTMLRUNS_VIEW_TREE ? write_tree_notation : serialize_html)(&view,
                                                                                  call->root);
    }
    sink_close(view.out);
}

htmlruns_status htmlruns_write_view(htmlruns_converter *converter, const char *html, size_t length,
                                    htmlruns_view view, bool for_terminal, htmlruns_output *output)
{
    if (!output || (unsigned)view > HTMLRUNS_VIEW_HTML)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_syntax_call(
        write_view, &(struct syntax_call){converter, input_string(html, length), .view = view,
                                          .for_terminal = for_terminal, .output = output});
}
