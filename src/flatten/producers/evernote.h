/* Evernote's checkboxes and code blocks. Its checklists are in editor_items.h. */
#ifndef FLATTEN_PRODUCERS_EVERNOTE_H
#define FLATTEN_PRODUCERS_EVERNOTE_H

#include "flatten/producers/markup.h"

/* For any element. An <en-todo> is a box. */
static inline htmlruns_task evernote_box_at(struct document *document, uint32_t element)
{
    uint32_t tag = tag_at(document, element);
    if (tag < TAG_COUNT || !SLICE_IS(tag_name(document, tag), "en-todo"))
        return HTMLRUNS_TASK_NONE;
    slice value =
        find_attribute_value(document, value_at(document, element)->attributes, ATTR_CHECKED);
    return SLICE_IS(value, "true") ? HTMLRUNS_TASK_DONE : HTMLRUNS_TASK_OPEN;
}

static inline bool is_evernote_code(const struct element *element)
{
    slice style = raw_attribute_of(element, ATTR_STYLE);
    return SLICE_IS(word_after(element->document, style, SLICE("-en-codeblock:")), "true");
}

static inline slice evernote_language(const struct element *element)
{
    return word_after(element->document, raw_attribute_of(element, ATTR_STYLE),
                      SLICE("--en-syntaxLanguage:"));
}

#endif
