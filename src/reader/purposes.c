/* Looks the words of a name up. */
#include "reader/purposes.h"

#include "base/keywords.h"
#include "base/scan.h"
#include "reader/region_words.inc"

enum { LONGEST_NAMES = 256 };

static vec test_small_letter(vec v)
{
    return vec_between(v, 'a', 'z');
}

static vec test_letter(vec v)
{
    return test_small_letter(vec_or(v, vec_splat(0x20)));
}

static vec test_not_small_letter(vec v)
{
    return vec_not(test_small_letter(v));
}

static bool is_qualifier(slice word)
{
    return SLICE_IS(word, "overflow") || SLICE_IS(word, "has") || SLICE_IS(word, "no") ||
           SLICE_IS(word, "with") || SLICE_IS(word, "tag") || SLICE_IS(word, "category");
}

uint32_t purposes_in_names(slice names)
{
#define X(purpose, word) 1 << PURPOSE_##purpose,
    static const uint32_t purposes[] = {
        0,
#include "reader/region_words.def"
    };
#undef X
    uint32_t found = 0;
    for (const char *p = names.data, *end = p + MIN(names.length, LONGEST_NAMES);
         p < end && (p = scan(p, end, test_letter)) < end;) {
        slice word = slice_between(p, scan(p + 1, end, test_not_small_letter));
        p = slice_end(word);
        /* Such a class as "overflow-hidden" or "has-sidebar" is about something else. */
        if (*p == '-' && is_qualifier(word))
            p = scan(p, end, test_space);
        else
            found |= purposes[keyword_find(&region_words, word)];
    }
    return found;
}
