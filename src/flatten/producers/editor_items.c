/* Reads an item's level, kind and tick. */
#include "flatten/producers/editor_items.h"

enum { NOT_FLAT = -1 };

/* Attributes with a level, and the number that they give to the outermost one. */
enum level_source { FROM_WORD_ONLINE, FROM_SLACK, FROM_ARIA, FROM_LOOKS };
static const struct {
    char name[24];
    int32_t first;
} level_attributes[] = {[FROM_WORD_ONLINE] = {"data-aria-level", 1},
                        [FROM_SLACK] = {"data-stringify-indent", 0},
                        [FROM_ARIA] = {"aria-level", 1}};

static int32_t level_of_item(struct walk *walk, const struct style *style,
                             enum level_source *source)
{
    const struct element *element = &walk->element;
    int32_t level;
    for (size_t i = 0; i < COUNT_OF(level_attributes) && element->present & HAS(UNKNOWN); i++) {
        slice name = {level_attributes[i].name, strlen(level_attributes[i].name)};
        slice value = other_attribute(walk->document, element->index, name);
        if (value.length && slice_to_integer(value, &level)) {
            *source = (enum level_source)i;
            return MAX(level, level_attributes[i].first) - level_attributes[i].first;
        }
    }
    *source = FROM_LOOKS;
    slice classes = raw_attribute_of(element, ATTR_CLASS);
    if (has_quill_class(element) &&
        slice_to_integer(word_after(walk->document, classes, SLICE("ql-indent-")), &level))
        return MAX(level, 0);
    if (style->margin_left <= 0 || style->margin_left % DOCS_PIXELS_PER_LEVEL)
        return NOT_FLAT;
    slice list_classes = classes_at(walk->document, element->parent);
    return element->present & HAS(STYLE) || slice_find(list_classes, SLICE("lst-kix_"))
               ? style->margin_left / DOCS_PIXELS_PER_LEVEL - 1
               : NOT_FLAT;
}

static htmlruns_task task_if(slice value, const char *done, const char *open)
{
    return slice_is(value, done)   ? HTMLRUNS_TASK_DONE
           : slice_is(value, open) ? HTMLRUNS_TASK_OPEN
                                   : HTMLRUNS_TASK_NONE;
}

static htmlruns_task task_in_attribute(struct document *document, uint32_t element, slice name)
{
    return task_if(other_attribute(document, element, name), "true", "false");
}

static struct editor_item read_task(struct walk *walk, const struct frame *frame, slice quill_kind)
{
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    uint32_t child = first_element_in(document, frame->element), tag = tag_at(document, child);
    if (quill_kind.length)
        return (struct editor_item){task_if(quill_kind, "checked", "unchecked"),
                                    has_class(document, child, "ql-ui") ? child : 0};
    htmlruns_task task = HTMLRUNS_TASK_NONE;
    if (element->present & HAS(ROLE) && SLICE_IS(attribute_of(element, ATTR_ROLE), "checkbox"))
        return (struct editor_item){
            task_in_attribute(document, frame->element, SLICE("aria-checked")),
            tag == TAG_IMG ? child : 0}; /* Google Docs */
    if (element->present & HAS(UNKNOWN) &&
        (task = task_in_attribute(document, frame->element, SLICE("data-checked"))))
        return (struct editor_item){task, 0}; /* TipTap */
    if (element->present & HAS(STYLE))        /* Evernote */
        task = task_if(
            word_after(document, raw_attribute_of(element, ATTR_STYLE), SLICE("--en-checked:")),
            "true", "false");
    if (!(frame[-1].closing & HOLDS_FLAT_ITEMS))
        return (struct editor_item){task, 0};
    if (!task && tag == TAG_DIV && !value_at(document, child)->first_child) /* Notion */
        task =
            task_if(classes_at(document, child), "checkbox checkbox-on", "checkbox checkbox-off");
    if (!task && tag_at(document, frame[-1].element) == TAG_UL) /* Quill 1 */
        task = task_in_attribute(document, frame[-1].element, SLICE("data-checked"));
    return (struct editor_item){task, 0};
}

/* Whether it is directly in a list that is in no other, and that may be joined to its neighbours.
 */
static bool is_in_outermost_list(const struct flow *flow, const struct frame *frame)
{
    return frame[-1].closing & CLOSES_BLOCK && flow_block(flow)->kind == HTMLRUNS_LIST &&
           !frame[-2].computed.is_in_list && may_be_flat_item(frame) && may_be_flat_item(frame - 1);
}

/* The markers that a browser would have given it, had the editor nested its lists. */
static uint32_t marker_at_depth(unsigned depth, bool is_ordered)
{
    static const uint32_t numbers[] = {LIST_DECIMAL, LIST_LOWER_ALPHA, LIST_LOWER_ROMAN};
    return is_ordered ? numbers[depth % COUNT_OF(numbers)] : MIN(depth, (unsigned)LIST_SQUARE);
}

static void place_editor_item(struct flat_lists *flat, struct walk *walk, struct frame *frame,
                              struct flat_item item)
{
    struct document *document = walk->document;
    uint32_t *marker = &frame->computed.style.list_style, list = frame[-1].element;
    if (first_element_in(document, list) == frame->element)
        item.has_number = slice_to_integer(
            find_attribute_value(document, value_at(document, list)->attributes, ATTR_START),
            &item.number);
    unsigned depth = open_flat_item(flat, walk, frame, item, false);
    if (*marker == marker_at_depth(0, item.is_ordered))
        *marker = marker_at_depth(depth, item.is_ordered);
    frame[-1].closing |= HOLDS_FLAT_ITEMS;
}

struct editor_item open_editor_item(struct flat_lists *flat, struct walk *walk, struct frame *frame)
{
    struct document *document = walk->document;
    struct style *style = &frame->computed.style;
    slice quill_kind = walk->element.present & HAS(UNKNOWN)
                           ? other_attribute(document, frame->element, SLICE("data-list"))
                           : padded_empty();
    if (quill_kind.length && !slice_in(quill_kind, "bullet ordered checked unchecked"))
        quill_kind = padded_empty();
    struct editor_item found = read_task(walk, frame, quill_kind);
    enum level_source source;
    int32_t level = level_of_item(walk, style, &source);
    bool is_ordered = quill_kind.length ? SLICE_IS(quill_kind, "ordered")
                      : style->list_style == LIST_NONE || style->list_style == LIST_UNKNOWN
                          ? tag_at(document, frame[-1].element) == TAG_OL
                          : style->list_style & LIST_ORDERED;
    /* These draw their markers with a style sheet, which the clipboard does not carry. */
    if (quill_kind.length || (source == FROM_SLACK && style->list_style == LIST_NONE))
        style->list_style = marker_at_depth(0, is_ordered);
    if (found.task || source == FROM_WORD_ONLINE)
        treat_as(walk, frame, TAG_LI);
    if ((level != NOT_FLAT || quill_kind.length || frame[-1].closing & HOLDS_FLAT_ITEMS) &&
        is_in_outermost_list(&walk->flow, frame))
        place_editor_item(
            flat, walk, frame,
            (struct flat_item){.level = (unsigned)MAX(level, 0), .is_ordered = is_ordered});
    return found;
}

void open_editor_list(struct flat_lists *flat, struct walk *walk, struct frame *frame)
{
    const struct element *element = &walk->element;
    /* Quill 1 has a list for each run of items with the same tick. */
    if (is_notion_list(element) ||
        (element->present & HAS(UNKNOWN) &&
         task_in_attribute(walk->document, frame->element, SLICE("data-checked"))))
        frame->closing |= HOLDS_FLAT_ITEMS;
    if (frame[-1].computed.is_in_list)
        open_list_in_list(flat, walk, frame);
}
