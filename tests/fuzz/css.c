/* One text as a style sheet, a style attribute, the user's CSS and a label's selector. */
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char body[] =
        "<h1 id=t class='a b' lang=en-GB>Title</h1><ol><li class=a>one<li data-x='y z'><a "
        "href=u>two</a><ul><li>"
        "</ul></ol><p>Some <b>bold</b> <q>words</q><x-y></x-y><table><tr><td>1<td>2</table>";
    size_t room = 2 * size + sizeof body + 64;
    char *css = calloc(1, size + 1), *html = malloc(room);
    if (!css || !html)
        abort();
    memcpy(css, data, size);
    int length = snprintf(html, room, "<style>%s</style><div style=\"%s\">%s", css, css, body);
    htmlruns_converter *converter = new_fuzz_converter();
    if (size % 2)
        htmlruns_add_css(converter, (const char *)data, size);
    htmlruns_add_label(converter, "label", css);
    require_unbroken(check_pipeline(converter, html, (size_t)length, 40));
    htmlruns_converter_free(converter);
    free(html);
    free(css);
    return 0;
}
