/* Reads tokens and languages from classes and attributes. */
#include "flatten/producers/highlighters.h"

#include "flatten/producers/markup.h"

#include "flatten/producers/code_classes.inc"

enum { LONGEST_LANGUAGE = 40, WRAPPERS_OF_CODE = 2 };

unsigned what_classes_mark(slice classes)
{
    enum { HTMLRUNS_ROLE_PLAIN = MARKS_PLAIN, HTMLRUNS_ROLE_GUTTER = MARKS_GUTTER };
    static const uint8_t marks[] = {
        MARKS_NOTHING,
#define X(mark, name) HTMLRUNS_ROLE_##mark,
#include "flatten/producers/code_classes.def"
#undef X
    };
    unsigned mark = MARKS_NOTHING;
    while (classes.length && mark != MARKS_GUTTER) {
        slice name = slice_next_word(&classes);
        unsigned id = keyword_find(&code_classes, name);
        if (!id && (slice_take(&name, SLICE("hljs-")) || slice_take(&name, SLICE("sp-syntax-"))))
            id = keyword_find(&code_classes, name);
        mark = id ? marks[id] : mark;
    }
    return mark;
}

/* Pages say "en" and "pt-BR" in the same places. */
static slice unless_spoken(slice language)
{
    bool is_spoken =
        (language.length == 2 || (language.length > 2 && is_one_of(language.data[2], "-_"))) &&
        !slice_in(language, "c# cs f# go hs jl js kt md ml py rb rs sh ts");
    return is_spoken ? padded_empty() : language;
}

static slice language_in_classes(slice classes)
{
    /* GitHub and Sphinx have a second class, which tells theirs from a page's own "highlight-". */
    slice highlighted = padded_empty();
    bool is_confirmed = false;
    while (classes.length) {
        slice name = slice_next_word(&classes);
        if (slice_take(&name, SLICE("language-")) || slice_take(&name, SLICE("lang-")))
            return name;
        if (slice_take(&name, SLICE("brush:")) || SLICE_IS(name, "sourceCode")) {
            name = name.length && !SLICE_IS(name, "sourceCode") ? name : slice_next_word(&classes);
            return slice_between(name.data, scan_for(name.data, slice_end(name), ';'));
        }
        if (slice_take(&name, SLICE("highlight-source-")) ||
            slice_take(&name, SLICE("highlight-text-")))
            return slice_between(name.data, scan_for(name.data, slice_end(name), '-'));
        is_confirmed |= SLICE_IS(name, "highlight") || SLICE_IS(name, "notranslate");
        if (slice_take(&name, SLICE("highlight-")))
            highlighted = name;
    }
    return is_confirmed ? highlighted : padded_empty();
}

static slice own_language(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes, tag = tag_at(document, element);
    if (!attributes)
        return padded_empty();
    slice classes = classes_at(document, element), language = language_in_classes(classes);
    if (!language.length && tag == TAG_FIGURE && slice_take(&classes, SLICE("highlight ")))
        language = slice_next_word(&classes); /* Hexo */
    if (!language.length)
        language = find_attribute_value(document, attributes, ATTR_DATA_LANG);
    if (!language.length)
        language = other_attribute(document, element, SLICE("data-language"));
    if (!language.length && (tag == TAG_PRE || tag == TAG_CODE))
        return unless_spoken(find_attribute_value(document, attributes, ATTR_LANG));
    return language;
}

slice code_language_at(struct document *document, uint32_t element, bool around)
{
    slice language = own_language(document, element);
    uint32_t child = around && !language.length ? first_element_in(document, element) : 0;
    if (tag_at(document, child) == TAG_CODE)
        language = own_language(document, child);
    for (int i = 0; around && !language.length && i < WRAPPERS_OF_CODE; i++) {
        element = value_at(document, element)->parent;
        if (tag_at(document, element) != TAG_DIV && tag_at(document, element) != TAG_FIGURE)
            break;
        language = unless_spoken(own_language(document, element));
    }
    return language;
}

void set_code_language(struct walk *walk, htmlruns_block *pre, slice language)
{
    text_builder *text = walk->flow.text;
    if (pre->language || !language.length || language.length > LONGEST_LANGUAGE)
        return;
    language = tidy_line(&walk->document->strings, language);
    if (!language.length || slice_in(language, "auto default none plain undefined"))
        return;
    htmlruns_string kept = text_keep(text, language);
    *ARRAY_PUSH(&text->heap, text->languages) = kept;
    pre->language = (uint32_t)text->languages.count;
}
