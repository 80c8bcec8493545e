/* The tokenizer shows nothing of a tag or comment that is cut off. What is left to hold back can be
 * told from the last bytes, in whatever state the tokenizer would read them. */
#include "html/unfinished.h"

#include "base/utf8.h"

enum { LONGEST_REFERENCE_NAME = 31 };

static bool take_ending(htmlruns_string *text, const char *ending)
{
    size_t length = strlen(ending);
    if (text->length < length || memcmp(text->data + text->length - length, ending, length) != 0)
        return false;
    text->length -= length;
    return true;
}

htmlruns_string without_unfinished_utf8(htmlruns_string bytes)
{
    for (size_t held = 1; held <= MIN(bytes.length, 3); held++) {
        const char *end = bytes.data + bytes.length, *p = end - held;
        unsigned char lead = (unsigned char)*p;
        if (lead >= 0xc2 && lead <= 0xf4 && utf8_next_checked(&p, end) == MALFORMED && p == end)
            return (htmlruns_string){bytes.data, bytes.length - held};
    }
    return bytes;
}

/* Brackets are held back only after a CDATA section has opened, since "[1]" is whole elsewhere. */
static htmlruns_string without_unfinished_cdata_end(htmlruns_string html)
{
    htmlruns_string shorter = html;
    if (!take_ending(&shorter, "]]") && !take_ending(&shorter, "]"))
        return html;
    for (htmlruns_string before = shorter; before.length && !take_ending(&before, "]]>");
         before.length--)
        if (take_ending(&before, "<![CDATA["))
            return shorter;
    return html;
}

htmlruns_string without_unfinished_tail(htmlruns_string html)
{
    htmlruns_string stem = html = without_unfinished_utf8(html);
    while (stem.length && is_alnum(stem.data[stem.length - 1]))
        stem.length--;
    size_t name_length = html.length - stem.length;
    if (take_ending(&stem, "&#") || take_ending(&stem, "</") ||
        (name_length <= LONGEST_REFERENCE_NAME && take_ending(&stem, "&")))
        html = stem;
    else if (!take_ending(&html, "<"))
        html = without_unfinished_cdata_end(html);
    /* Before what has gone, this opened a comment. At the end it would be text. */
    while (take_ending(&html, "</"))
        continue;
    return html;
}
