/* Makes a text of an app's own plain text. */
#include "base/utf8.h"
#include "converter/converter.h"

static void convert_plain_text(void *argument)
{
    const struct conversion *call = argument;
    struct document *document = &call->converter->document;
    /* The input may be this text's own from the last time. */
    document_load(document, call->input);
    slice input = utf8_clean(&document->strings, bytes_slice(&document->source));
    text_builder *text = converter_begin_text(call);
    char *start = styled_reserve(&text->heap, &text->styled, input.length), *out = start;
    for (const char *p = input.data, *end = slice_end(input); p < end; p++)
        if (*p != '\r' || p + 1 == end || p[1] != '\n')
            *out++ = (char)(*p == '\r' || *p == '\f' ? '\n' : *p);
    text->styled.bytes.count = (size_t)(out - start);
    *ARRAY_PUSH(&text->heap, text->blocks) = (htmlruns_block){.kind = HTMLRUNS_PARAGRAPH,
                                                              .end = (uint32_t)(out - start),
                                                              .parent = -1,
                                                              .next = 1,
                                                              .colspan = 1,
                                                              .rowspan = 1,
                                                              .flags = HTMLRUNS_KEEPS_SPACE};
    text_finish(call->text);
}

htmlruns_status htmlruns_convert_plain(htmlruns_converter *converter, const char *utf8,
                                       size_t length, htmlruns_text *text)
{
    return converter_fill(convert_plain_text,
                          (struct conversion){converter, input_string(utf8, length), text});
}
