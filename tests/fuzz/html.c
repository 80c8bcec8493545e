/* Bytes through decoding, the parser and its views. */
#include "fuzz.h"

#include <htmlruns/syntax.h>
#include <string.h>

static void check_tokens(htmlruns_converter *converter, const char *html, size_t length,
                         const htmlruns_bare_tokenizer *bare)
{
    const htmlruns_token *tokens;
    size_t count, position = 0;
    htmlruns_tokenize(converter, html, length, bare, &tokens, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_in_order = position <= tokens[i].start && tokens[i].start < tokens[i].end &&
                           tokens[i].end <= length;
        require_unbroken(is_in_order ? NULL : "tokens are in order, within the input");
        position = tokens[i].end;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const contexts[] = {
        "", "", "", "td", "template", "select", "svg path", "math mi", "html", "title", "colgroup"};
    if (size < 1)
        return 0;
    uint8_t choice = data[--size];
    const char *html = (const char *)data;
    htmlruns_converter *converter = new_fuzz_converter();
    htmlruns_output view = {0};
    htmlruns_text text = {0};
    htmlruns_decoded decoded;
    htmlruns_set_fragment(converter, contexts[choice % (sizeof contexts / sizeof *contexts)]);
    check_tokens(converter, html, size,
                 choice % 3 ? NULL
                            : &(htmlruns_bare_tokenizer){(htmlruns_tokenizer_state)(choice / 3 % 6),
                                                         "script"});
    if (!htmlruns_write_view(converter, html, size, (htmlruns_view)(choice % 4), true, &view))
        require_unbroken(
            memchr(view.data, '\x1b', view.length) ? "a view for a terminal has no escapes" : NULL);
    if (!htmlruns_decode(converter, data, size, NULL, &decoded))
        htmlruns_convert(converter, decoded.utf8, decoded.length, &text);
    require_unbroken(text.utf8 ? check_text(&text) : NULL);
    htmlruns_text_free(&text);
    htmlruns_output_free(&view);
    htmlruns_converter_free(converter);
    return 0;
}
