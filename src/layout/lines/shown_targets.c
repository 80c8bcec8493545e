/* A link needs no note where its text is its URL, address or telephone number. */
#include "layout/lines/shown_targets.h"

#include "base/utf8.h"
#include "layout/lines/line_breaks.h"

enum { MOST_PUNCTUATION = 4 };

/* As people write it in a link's text. */
static slice without_scheme(slice url)
{
    static const char schemes[][9] = {"https://", "http://", "mailto:", "tel:"};
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        slice scheme = {schemes[i], strlen(schemes[i])};
        if (url.length > scheme.length && memcmp(url.data, scheme.data, scheme.length) == 0) {
            url = slice_from(url, scheme.length);
            break;
        }
    }
    url.length -= url.length && url.data[url.length - 1] == '/';
    return url;
}

/* A space that shows, or the punctuation of a script that has no spaces. */
static bool parts_words(const char *p)
{
    return url_end(p, p + 1) == p;
}

static bool is_quote_or(uint32_t c, const char *others)
{
    if (c < 0x80)
        return c == '"' || c == '\'' || is_one_of((char)c, others);
    return c == 0xab || c == 0xbb || (c >= 0x2018 && c <= 0x201f);
}

/* Whether nothing but brackets and a sentence's punctuation touches the text, so that a reader sees
 * where it starts and ends. */
static bool stands_alone(const struct layout *layout, slice text)
{
    const char *start = text.data, *end = slice_end(text), *first = layout->in->utf8;
    for (int left = MOST_PUNCTUATION; start > first && !parts_words(start = utf8_back(start));)
        if (!left-- || !is_quote_or(utf8_at(start), "([<"))
            return false;
    for (int left = MOST_PUNCTUATION; !parts_words(end);)
        if (!left-- || !is_quote_or(utf8_next(&end), ")]>.,;:!?"))
            return false;
    return true;
}

/* Whether the text has the digits of a telephone number and no others. As people do, it may leave
 * out the country's code, and put a 0 in its place or "(0)" after it. */
static bool shows_number(slice text, slice number)
{
    enum { LONGEST_COUNTRY_CODE = 3, SHORTEST_NATIONAL_NUMBER = 7 };
    size_t shown = text.length, matched = 0, missing = 0;
    for (size_t i = number.length; i--;) {
        char c = number.data[i];
        if (i >= 2 && memcmp(number.data + i - 2, "%20", 3) == 0) {
            i -= 2;
        } else if (is_digit(c)) {
            while (shown && (!is_digit(text.data[shown - 1]) ||
                             (shown > 1 && memcmp(text.data + shown - 2, "(0)", 3) == 0)))
                shown--;
            bool is_shown = !missing && shown && text.data[shown - 1] == c;
            shown -= is_shown;
            matched += is_shown;
            missing += !is_shown;
        } else if (!is_one_of(c, "+-.()/ ")) {
            return false;
        }
    }
    while (shown && !(text.data[shown - 1] >= '1' && text.data[shown - 1] <= '9'))
        shown--;
    return matched && !shown &&
           (!missing || (number.data[0] == '+' && missing <= LONGEST_COUNTRY_CODE &&
                         matched >= SHORTEST_NATIONAL_NUMBER));
}

bool shows_own_target(const struct layout *layout, const htmlruns_run *last, uint32_t end,
                      slice href)
{
    const htmlruns_run *first = last;
    unsigned flags = last->style.flags;
    while (first > layout->in->runs && first[-1].style.link == last->style.link)
        flags |= (--first)->style.flags;
    slice text = input_between(layout, first->start, end);
    spend(layout->heap->guard, text.length);
    if (text.length + sizeof "https://" < href.length || flags & (HTMLRUNS_SUP | HTMLRUNS_SUB))
        return false;
    text = slice_trim(text);
    if (SLICE_STARTS(href, "tel:") && shows_number(text, slice_from(href, strlen("tel:"))))
        return true;
    return slice_equal(without_scheme(text), without_scheme(href)) && stands_alone(layout, text);
}
