/* Tells a wrapper, a tab or a fade-in from a menu, a dialog or a second copy for small screens. */
#include "flatten/reveal.h"

#include "flatten/visibility.h"

/* In bytes of text. */
enum {
    SHORTEST_PASSAGE = 40,
    LEAST_PROSE = 140, /* more than a hint or a status message has */
    LEAST_PANEL = 80,
    LEAST_FADING_TEXT = 8,
    LONGEST_SPOKEN_TEXT = 400, /* that is meant for screen readers alone */
    LEAST_LISTING = 400,       /* of short texts, such as a table of prices has */
    PROSE_OF_A_PAGE = 1500     /* this much is shown whatever else the element holds */
};

static bool is_run_by_browsers(struct document *document, const struct value *script)
{
    slice type = slice_trim(find_attribute_value(document, script->attributes, ATTR_TYPE));
    return !type.length || SLICE_IS(type, "module") || slice_find(type, SLICE("script"));
}

static bool has_scripts(struct revealer *revealer, struct document *document)
{
    for (uint32_t i = 0; revealer->scripts == SCRIPTS_UNKNOWN; i++) {
        if (i == document->script_elements.count)
            revealer->scripts = SCRIPTS_NONE;
        else if (is_run_by_browsers(document,
                                    value_at(document, document->script_elements.items[i])))
            revealer->scripts = SCRIPTS_PRESENT;
    }
    return revealer->scripts == SCRIPTS_PRESENT;
}

static bool holds_no_prose(uint32_t tag)
{
    static const bool tags[TAG_COUNT] = {
        [TAG_NAV] = true,    [TAG_DIALOG] = true,   [TAG_MENU] = true,     [TAG_SELECT] = true,
        [TAG_BUTTON] = true, [TAG_TEXTAREA] = true, [TAG_LABEL] = true,    [TAG_IFRAME] = true,
        [TAG_FOOTER] = true, [TAG_VIDEO] = true,    [TAG_NOSCRIPT] = true, [TAG_FORM] = true};
    return tag < TAG_COUNT ? tags[tag] || default_display(tag) == DISPLAY_NONE
                           : tag & (IN_SVG | IN_MATHML);
}

/* Whether one of the words of a class or an id, as in "site-menu" or "cookieBar", is listed. */
static bool names_one_of(slice names, const char *words)
{
    for (const char *p = names.data, *end = slice_end(names); p < end;) {
        const char *start = p;
        for (p++; p < end && is_alpha(*start) && *p >= 'a' && *p <= 'z';)
            p++;
        if (p - start > 1 && slice_in(slice_between(start, p), words))
            return true;
    }
    return false;
}

static bool has_furniture_role(struct document *document, uint32_t attributes)
{
    return slice_in(find_attribute_value(document, attributes, ATTR_ROLE),
                    "dialog alertdialog alert status menu menubar navigation listbox tooltip") ||
           find_attribute(document, attributes, ATTR_POPOVER);
}

static bool is_named_as(const struct element *element, const char *words)
{
    return names_one_of(attribute_of(element, ATTR_CLASS), words) ||
           names_one_of(attribute_of(element, ATTR_ID), words);
}

static bool is_named_as_furniture(const struct element *element)
{
    static const char words[] =
        "menu submenu megamenu nav navbar navigation dropdown modal dialog popup popover "
        "tooltip overlay lightbox drawer offcanvas flyout cookie cookies consent gdpr "
        "toast alert error warning notice success newsletter login search cart minicart preheader "
        "sr";
    return is_named_as(element, words);
}

static bool is_named_as_panel(const struct element *element)
{
    return SLICE_IS(attribute_of(element, ATTR_ROLE), "tabpanel") ||
           is_named_as(element, "tab tabs tabpanel accordion collapse faq answer");
}

static bool stands_in_furniture(const struct walk *walk)
{
    spend(walk->document->heap->guard, COST_SELECTOR_STEP * walk->frames.count);
    for (size_t i = walk->frames.count; --i;) {
        uint32_t tag = value_at(walk->document, walk->frames.items[i].element)->tag;
        if (tag == TAG_NAV || tag == TAG_BUTTON || tag == TAG_FOOTER)
            return true;
    }
    return false;
}

/* Empty unless the value is a text that is long enough to be part of a sentence. */
static slice passage_of(const struct value *value)
{
    if (value->tag != VALUE_TEXT || is_blank_text(value) ||
        value_text(value).length < SHORTEST_PASSAGE)
        return padded_empty();
    slice text = slice_trim(value_text(value));
    return text.length < SHORTEST_PASSAGE ? padded_empty() : text;
}

/* Bytes of text. `prose` is the part of `unlinked` that is in passages. */
struct contents {
    size_t linked, unlinked, prose;
    slice sample;     /* the longest passage */
    uint32_t samples; /* how many times it is there */
};

static void count_text(struct contents *contents, const struct value *value, bool is_linked)
{
    slice text = is_blank_text(value) ? padded_empty() : slice_trim(value_text(value));
    /* Scripts keep their data in hidden elements too. */
    size_t length = SLICE_STARTS(text, "{\"") || SLICE_STARTS(text, "[{") ? 0 : text.length;
    *(is_linked ? &contents->linked : &contents->unlinked) += length;
    if (is_linked || length < SHORTEST_PASSAGE)
        return;
    contents->prose += length;
    if (length > contents->sample.length) {
        contents->sample = passage_of(value);
        contents->samples = 0;
    }
    contents->samples += padded_equal(contents->sample, passage_of(value));
}

static struct contents measure_contents(struct document *document, uint32_t root)
{
    struct contents contents = {0};
    uint32_t parent = value_at(document, root)->parent, after_link = 0;
    bool is_linked = false;
    for (uint32_t index = root; index;) {
        const struct value *value = value_at(document, index);
        bool enter = is_element_tag(value->tag) && !holds_no_prose(value->tag) &&
                     !(value->attributes && has_furniture_role(document, value->attributes));
        is_linked &= index != after_link;
        spend(document->heap->guard, COST_VISIT);
        if (value->tag == VALUE_TEXT)
            count_text(&contents, value, is_linked);
        if (value->tag == TAG_A && !is_linked) {
            after_link = next_in_tree(document, root, index, false, &(uint32_t){parent});
            is_linked = true;
        }
        index = next_in_tree(document, root, index, enter, &parent);
    }
    return contents;
}

static void count_passages(struct revealer *revealer, struct document *document)
{
    names_reset(&revealer->passages, document->heap, false);
    for (uint32_t index = value_at(document, 0)->first_child, parent = 0; index;) {
        const struct value *value = value_at(document, index);
        slice passage = passage_of(value);
        uint32_t number = passage.length ? names_add(&revealer->passages, passage) : 0;
        if (number > revealer->copies.count)
            *ARRAY_PUSH(document->heap, revealer->copies) = 0;
        if (number)
            revealer->copies.items[number - 1]++;
        index = next_in_tree(document, 0, index, !holds_no_prose(value->tag), &parent);
    }
}

/* Of several hidden copies, the last one is shown. */
static bool yields_to_a_copy(struct revealer *revealer, struct document *document,
                             const struct contents *contents)
{
    if (!revealer->copies.count)
        count_passages(revealer, document);
    uint32_t number =
        names_find(&revealer->passages, contents->sample, name_hash(contents->sample));
    if (!number || revealer->copies.items[number - 1] <= contents->samples)
        return false;
    revealer->copies.items[number - 1] -= contents->samples;
    return true;
}

/* Nobody keeps a place in the flow for what is never to show. */
static bool waits_to_fade_in(const struct style *style)
{
    return style->display != DISPLAY_NONE && !is_collapsed(style) && !style->position;
}

/* A bare list of short texts is a drop-down. */
static bool has_enough_text(const struct contents *contents, const struct element *element,
                            const struct style *style)
{
    if (has_no_size(style))
        return contents->prose > LONGEST_SPOKEN_TEXT;
    if (waits_to_fade_in(style))
        return contents->unlinked >= LEAST_FADING_TEXT ||
               (style->display & DISPLAY_BREAKS && contents->linked >= SHORTEST_PASSAGE);
    return contents->prose >=
               MAX((size_t)LEAST_PROSE, MIN(contents->linked, (size_t)PROSE_OF_A_PAGE)) ||
           (contents->unlinked >= MAX((size_t)LEAST_LISTING, contents->linked / 2) &&
            element->tag != TAG_UL) ||
           (contents->unlinked >= MAX((size_t)LEAST_PANEL, contents->linked) &&
            is_named_as_panel(element));
}

static bool is_prose(struct revealer *revealer, struct walk *walk, const struct style *style)
{
    if (!has_scripts(revealer, walk->document) || style->position == POSITION_FIXED ||
        is_moved_or_cut_away(style) || stands_in_furniture(walk))
        return false;
    struct contents contents = measure_contents(walk->document, walk->element.index);
    if (!has_enough_text(&contents, &walk->element, style) || is_named_as_furniture(&walk->element))
        return false;
    return waits_to_fade_in(style) || !contents.samples ||
           !yields_to_a_copy(revealer, walk->document, &contents);
}

void reveal_if_prose(struct revealer *revealer, struct walk *walk, struct style *style)
{
    const struct value *value = value_at(walk->document, walk->element.index);
    if (!value->first_child || holds_no_prose(value->tag) || !is_prose(revealer, walk, style))
        return;
    if (style->display == DISPLAY_NONE)
        style->display = (uint8_t)default_display(value->tag);
    style->is_transparent = style->is_invisible = style->clips_height = style->skips_content =
        false;
}
