/* Making a converter, and running the stages in order. */
#include "converter/converter.h"

#include "base/wide.h"
#include "html/encoding.h"
#include "html/unfinished.h"

enum {
    CONVERTER_SPARE = 24 << 10,
    LARGEST_MAX_INPUT = 1 << 30,
    LARGEST_MAX_WORK = 1 << 30,
    /* The budget is that of a document longer by this much, so that no small one is refused. */
    WORK_ALLOWANCE = 1 << 20
};

const char *htmlruns_version(void)
{
    return HTMLRUNS_VERSION;
}

htmlruns_converter *htmlruns_converter_new(const htmlruns_options *options)
{
    htmlruns_converter *converter =
        heap_new_owner(options ? &options->allocator : NULL, sizeof *converter, CONVERTER_SPARE);
    if (!converter)
        return NULL;
    htmlruns_options *own = &converter->options;
    if (options)
        *own = *options;
    own->max_input =
        own->max_input ? MIN(own->max_input, LARGEST_MAX_INPUT) : HTMLRUNS_DEFAULT_MAX_INPUT;
    own->max_depth = own->max_depth ? own->max_depth : HTMLRUNS_DEFAULT_MAX_DEPTH;
    own->max_work =
        own->max_work ? MIN(own->max_work, LARGEST_MAX_WORK) : HTMLRUNS_DEFAULT_MAX_WORK;
    converter->settings.base_url = padded_empty();
    converter->settings.ignores_document_css = own->ignore_document_css;
    converter->heap.guard = &converter->guard;
    converter->document.heap = &converter->heap;
    converter->exporter.document = &converter->document;
    arena_reset(&converter->kept, &converter->heap);
    sheet_for_user(&converter->flattener.cascade.user, &converter->kept);
    return converter;
}

void htmlruns_converter_free(htmlruns_converter *converter)
{
    if (converter)
        heap_free_owner(&converter->heap);
}

const char *htmlruns_message(const htmlruns_converter *converter)
{
    if (!converter)
        return htmlruns_status_message(HTMLRUNS_ERROR_MEMORY);
    return converter->message ? converter->message
                              : htmlruns_status_message(converter->guard.status);
}

static uint64_t work_for(const htmlruns_converter *converter, size_t length)
{
    return converter->options.max_work * ((uint64_t)length + WORK_ALLOWANCE);
}

htmlruns_status converter_run(htmlruns_converter *converter, htmlruns_string input,
                              void (*task)(void *), void *argument)
{
    if (!converter)
        return HTMLRUNS_ERROR_MEMORY;
    converter->message = NULL;
    if (!input.data && input.length)
        return converter->guard.status = HTMLRUNS_ERROR_ARGUMENT;
    /* What htmlruns_decode() gave was within the limit as bytes, though it may have grown. */
    const byte_array *decoded = &converter->document.source;
    if (input.length > converter->options.max_input &&
        (input.data != decoded->items || input.length > decoded->count))
        return converter->guard.status = HTMLRUNS_ERROR_INPUT_LIMIT;
    return guard_run(&converter->guard, work_for(converter, input.length), task, argument);
}

static void parse_input(htmlruns_converter *converter, htmlruns_string html,
                        struct parse_options *options)
{
    options->fragment = bytes_slice(&converter->fragment);
    options->max_depth = converter->options.max_depth;
    options->xhtml = converter->settings.is_xhtml;
    converter->document.keeps_offsets = converter->labels.count;
    if (converter->settings.is_incomplete)
        html = without_unfinished_tail(html);
    document_load(&converter->document, html);
    parse_document(&converter->parser, &converter->document, options);
}

void converter_parse(htmlruns_converter *converter, htmlruns_string html,
                     const struct parse_observer *observer)
{
    parse_input(converter, html, &(struct parse_options){.observer = observer});
}

text_builder *converter_begin_text(const struct conversion *call)
{
    htmlruns_converter *converter = call->converter;
    text_builder *text = text_begin(call->text, &converter->heap.allocator, &converter->guard);
    text->work = work_for(converter, call->input.length);
    for (size_t i = 0; i < converter->labels.count; i++) {
        htmlruns_string name = text_keep(text, converter->labels.items[i]);
        *ARRAY_PUSH(&text->heap, text->labels) = name;
    }
    return text;
}

htmlruns_status converter_fill(void (*task)(void *), struct conversion call)
{
    if (!call.text)
        return HTMLRUNS_ERROR_ARGUMENT;
    htmlruns_status status = converter_run(call.converter, call.input, task, &call);
    if (status)
        text_clear(call.text);
    return status;
}

static void run_conversion(void *argument)
{
    const struct conversion *call = argument;
    htmlruns_converter *converter = call->converter;
    /* Parsing comes first: the input may be this text's own from the last time. */
    parse_input(converter, call->input, &(struct parse_options){.implies_table = true});
    text_builder *text = converter_begin_text(call);
    flatten(&converter->flattener, &converter->document, text, &converter->settings);
    if (UNLIKELY(chooses_a_part(&converter->settings)))
        choose_part(&converter->chooser, &converter->flattener);
    text_finish(call->text);
}

htmlruns_status htmlruns_convert(htmlruns_converter *converter, const char *html, size_t length,
                                 htmlruns_text *text)
{
    PREFER_WIDE(convert(converter, html, length, text));
    return converter_fill(run_conversion,
                          (struct conversion){converter, input_string(html, length), text});
}

struct decoding {
    htmlruns_converter *converter;
    htmlruns_string bytes;
    const char *charset;
    htmlruns_decoded *decoded;
};

static void run_decoding(void *argument)
{
    const struct decoding *call = argument;
    struct decode_options options = {call->charset ? encoding_labelled(call->charset) : NULL,
                                     call->converter->settings.is_incomplete,
                                     &call->converter->message};
    decode_document(&call->converter->document, call->bytes, &options, call->decoded);
}

htmlruns_status htmlruns_decode(htmlruns_converter *converter, const void *bytes, size_t length,
                                const char *charset, htmlruns_decoded *decoded)
{
    PREFER_WIDE(decode(converter, bytes, length, charset, decoded));
    if (!decoded)
        return HTMLRUNS_ERROR_ARGUMENT;
    *decoded = (htmlruns_decoded){.utf8 = "", .encoding = ""};
    htmlruns_string input = input_string(bytes, length);
    return converter_run(converter, input, run_decoding,
                         &(struct decoding){converter, input, charset, decoded});
}
