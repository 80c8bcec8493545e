/* Macros, tasks, links, images and emoticons. */
#include "flatten/producers/confluence.h"

#include "flatten/producers/markup.h"
#include "flatten/run_style.h"

static bool is_named(const struct document *document, uint32_t element, const char *names)
{
    return element && slice_in(tag_name(document, tag_at(document, element)), names);
}

static slice ac_name_of(struct document *document, uint32_t element)
{
    return other_attribute(document, element, SLICE("ac:name"));
}

/* The text of the first child with that tag and, if one is given, that ac:name. */
static slice text_of_child(struct document *document, uint32_t element, const char *tag,
                           const char *name)
{
    for (uint32_t i = first_element_in(document, element); i; i = element_after(document, i)) {
        spend(document->heap->guard, 8 * COST_VISIT);
        if (is_named(document, i, tag) && (!name || slice_is(ac_name_of(document, i), name)))
            return slice_trim(text_content(document, i));
    }
    return padded_empty();
}

static void treat_as_spaced(struct walk *walk, struct frame *frame, uint32_t tag)
{
    treat_as(walk, frame, tag);
    if (!frame[-1].computed.is_in_list)
        frame->computed.style.margin_top = frame->computed.style.margin_bottom = PIXELS_PER_EM;
}

static void open_macro(struct walk *walk, struct frame *frame)
{
    slice name = ac_name_of(walk->document, frame->element);
    if (slice_in(name, "info note panel tip warning"))
        treat_as_spaced(walk, frame, TAG_BLOCKQUOTE);
    else if (slice_in(name, "code expand noformat"))
        treat_as_spaced(walk, frame, TAG_DIV);
}

/* Has the element answer to one of HTML's attributes with one of its own or of its parent's. */
static void lend_attribute(struct walk *walk, uint32_t from, slice name, enum attribute_name as)
{
    struct element *element = &walk->element;
    const struct attribute *attribute =
        find_attribute_named(walk->document, value_at(walk->document, from)->attributes, name);
    if (attribute && !(element->present >> as & 1)) {
        element->attributes[as] = attribute;
        element->present |= 1ULL << as;
    }
}

static void open_confluence_image(struct walk *walk, struct frame *frame)
{
    uint32_t resource = frame->element, image = frame[-1].element;
    lend_attribute(walk, resource, SLICE("ri:value"), ATTR_SRC);
    lend_attribute(walk, resource, SLICE("ri:filename"), ATTR_SRC);
    lend_attribute(walk, image, SLICE("ac:alt"), ATTR_ALT);
    lend_attribute(walk, resource, SLICE("ri:filename"), ATTR_ALT);
    lend_attribute(walk, image, SLICE("ac:title"), ATTR_TITLE);
    lend_attribute(walk, image, SLICE("ac:width"), ATTR_WIDTH);
    lend_attribute(walk, image, SLICE("ac:height"), ATTR_HEIGHT);
    treat_as(walk, frame, TAG_IMG);
}

/* A link without a body shows the name of what it leads to. */
static void add_resource_name(struct walk *walk, const struct frame *frame)
{
    struct document *document = walk->document;
    htmlruns_style style = as_generated(frame->run);
    bool is_user = is_named(document, frame->element, "ri:user");
    slice name = other_attribute(document, frame->element,
                                 is_user ? SLICE("ri:username") : SLICE("ri:content-title"));
    if (!name.length)
        name = is_user ? SLICE("user")
                       : other_attribute(document, frame->element, SLICE("ri:filename"));
    flow_literal(&walk->flow, is_user ? SLICE("@") : SLICE(""), &style);
    flow_text(&walk->flow, name, &style, SPACE_COLLAPSE);
}

static bool open_parameter(struct walk *walk, struct frame *frame)
{
    if (!slice_in(ac_name_of(walk->document, frame->element), "key title"))
        return false;
    if (frame[-1].computed.style.display == DISPLAY_BLOCK)
        treat_as(walk, frame, TAG_DIV);
    return true;
}

bool open_confluence_element(struct walk *walk, struct frame *frame, struct confluence_facts *facts)
{
    struct document *document = walk->document;
    uint32_t element = frame->element;
    slice name = tag_name(document, walk->element.tag);
    if (SLICE_STARTS(name, "ri:")) {
        if (is_named(document, frame[-1].element, "ac:image")) {
            open_confluence_image(walk, frame);
            return true;
        }
        if (!element_after(document, element) && is_named(document, frame[-1].element, "ac:link"))
            add_resource_name(walk, frame);
        return false;
    }
    name = slice_from(name, strlen("ac:"));
    if (SLICE_IS(name, "parameter"))
        return open_parameter(walk, frame);
    if (slice_in(name, "structured-macro macro")) {
        open_macro(walk, frame);
    } else if (SLICE_IS(name, "plain-text-body")) {
        treat_as(walk, frame, TAG_PRE);
        facts->language = text_of_child(document, frame[-1].element, "ac:parameter", "language");
    } else if (SLICE_IS(name, "task-list")) {
        treat_as_spaced(walk, frame, TAG_UL);
        frame->computed.is_in_list = true;
    } else if (SLICE_IS(name, "task")) {
        treat_as(walk, frame, TAG_LI);
        facts->task = SLICE_IS(text_of_child(document, element, "ac:task-status", NULL), "complete")
                          ? HTMLRUNS_TASK_DONE
                          : HTMLRUNS_TASK_OPEN;
    } else if (SLICE_IS(name, "caption")) {
        treat_as(walk, frame, TAG_FIGCAPTION);
    } else if (SLICE_IS(name, "emoticon")) {
        slice emoji = other_attribute(document, element, SLICE("ac:emoji-fallback"));
        add_emoji(walk, frame, emoji.length ? emoji : ac_name_of(document, element));
    } else if (slice_in(name, "adf-content layout-cell rich-text-body")) {
        treat_as(walk, frame, TAG_DIV);
    }
    return !slice_in(name, "adf-attribute adf-fallback adf-parameter placeholder task-id "
                           "task-status task-uuid");
}

void add_confluence_date(struct walk *walk, const struct frame *frame)
{
    htmlruns_style style = as_generated(frame->run);
    if (walk->settings->is_xhtml && !value_at(walk->document, frame->element)->first_child)
        flow_text(&walk->flow, other_attribute(walk->document, frame->element, SLICE("datetime")),
                  &style, SPACE_COLLAPSE);
}
