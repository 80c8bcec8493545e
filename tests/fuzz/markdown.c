/* Documents to Markdown, which cmark-gfm must read as the text that it was made from. */
#include "fuzz.h"
#include "output/markdown_judge.h"
#include "support/soup.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A byte with its top bit set stands, with the next one, for a piece of soup. */
    char html[LONGEST_SOUP], *end = html;
    for (size_t i = 0; i < size && end < html + sizeof html / 2; i++) {
        if (data[i] >= 0x80 && i + 1 < size) {
            end = stpcpy(end, markdown_soup_piece((data[i] & 3U) << 8 | data[i + 1]));
            i++;
        } else {
            *end++ = (char)data[i];
        }
    }
    size_t length = (size_t)(end - html);
    htmlruns_converter *converter = new_fuzz_converter();
    htmlruns_text text = {0};
    htmlruns_output output = {0};
    if (!htmlruns_convert(converter, html, length, &text) &&
        !htmlruns_write_markdown(&text, &output)) {
        const char *broken = check_markdown(&text, output.data);
        if (broken)
            (void)fprintf(stderr, "%.*s\n%s", (int)length, html, output.data);
        require_unbroken(broken);
    }
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    return 0;
}
