/* Reads a block's language from its classes and attributes. */
#include "flatten/producers/highlighters.h"

enum { LONGEST_LANGUAGE = 40 };

static slice language_of(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes;
    for (slice classes = find_attribute_value(document, attributes, ATTR_CLASS); classes.length;) {
        slice name = slice_next_word(&classes);
        if (SLICE_STARTS(name, "language-") || SLICE_STARTS(name, "lang-"))
            return slice_from(name, name.data[4] == '-' ? sizeof "lang" : sizeof "language");
    }
    return find_attribute_value(document, attributes, ATTR_DATA_LANG);
}

void find_code_language(struct walk *walk, htmlruns_block *pre)
{
    struct document *document = walk->document;
    text_builder *text = walk->flow.text;
    uint32_t child = value_at(document, walk->element.index)->first_child;
    slice language = language_of(document, walk->element.index);
    if (!language.length && value_at(document, child)->tag == TAG_CODE)
        language = language_of(document, child);
    language = tidy_line(&document->strings, language);
    if (!language.length || language.length > LONGEST_LANGUAGE)
        return;
    htmlruns_string kept = text_keep(text, language);
    *ARRAY_PUSH(&text->heap, text->languages) = kept;
    pre->language = (uint32_t)text->languages.count;
}
