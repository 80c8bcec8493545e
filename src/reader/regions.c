/* Finds the elements that hold whole passages, and what each says that it is for. */
#include "reader/survey.h"

enum { FEWEST_CARDS = 3, LONGEST_SHAPE = 32 };

static uint32_t purposes_of_tag(uint32_t tag)
{
    static const uint32_t purposes[TAG_COUNT] = {
        [TAG_NAV] = 1 << PURPOSE_NAVIGATION,  [TAG_HEADER] = 1 << PURPOSE_HEADER,
        [TAG_FOOTER] = 1 << PURPOSE_FOOTER,   [TAG_ASIDE] = 1 << PURPOSE_SIDEBAR,
        [TAG_DIALOG] = 1 << PURPOSE_OVERLAY,  [TAG_FORM] = 1 << PURPOSE_FORM,
        [TAG_LABEL] = 1 << PURPOSE_FORM,      [TAG_SELECT] = 1 << PURPOSE_FORM,
        [TAG_BUTTON] = 1 << PURPOSE_SHARING,  [TAG_TIME] = 1 << PURPOSE_BYLINE,
        [TAG_FIGURE] = 1 << PURPOSE_CAPTION,  [TAG_FIGCAPTION] = 1 << PURPOSE_CAPTION,
        [TAG_MAIN] = 1 << PURPOSE_MAIN,       [TAG_ARTICLE] = 1 << PURPOSE_ARTICLE,
        [TAG_DETAILS] = 1 << PURPOSE_DETAILS, [TAG_NOSCRIPT] = 1 << PURPOSE_UNSEEN};
    return purposes[row_of_tag(tag)];
}

static bool names_its_element(const struct document *document, const struct attribute *attribute,
                              uint32_t tag)
{
    switch (attribute->name) {
    case ATTR_CLASS:
    case ATTR_ROLE: return true;
    case ATTR_ID: return !tag_is(tag, HEADING); /* whose id is made of its words */
    case ATTR_ARIA_LABEL: return tag != TAG_A;
    default:
        return SLICE_STARTS(from_attribute_name(document, attribute), "itemprop") ||
               SLICE_STARTS(from_attribute_name(document, attribute), "data-test");
    }
}

/* Also sets the region's shape, from its tag and the letters that its class starts with. */
static uint32_t read_purposes(struct survey *survey, struct region *region)
{
    const struct document *document = survey->document;
    const struct outline_entry *entry = &survey->outline->entries.items[region->entry];
    const struct value *value = value_at(document, entry->element);
    uint32_t purposes = purposes_of_tag(value->tag);
    survey->purposes |= purposes;
    region->shape = value->tag;
    if (value->tag >= TAG_COUNT)
        purposes |= purposes_in_names(tag_name(document, value->tag));
    for (const struct attribute *own = first_attribute(document, value->attributes); own;
         own = next_attribute(own)) {
        slice names = raw_attribute_value(document, own);
        if (names_its_element(document, own, value->tag))
            purposes |= purposes_in_names(names);
        if (own->name == ATTR_ARIA_HIDDEN && SLICE_IS(names, "true"))
            purposes |= 1 << PURPOSE_UNSEEN;
        if (own->name == ATTR_CLASS) {
            size_t length = 0;
            while (length < MIN(names.length, LONGEST_SHAPE) && !is_space(names.data[length]) &&
                   !is_digit(names.data[length]))
                length++;
            region->shape += name_hash((slice){names.data, length});
        }
    }
    return purposes | (entry->position == POSITION_FIXED ? 1 << PURPOSE_OVERLAY : 0);
}

/* Makes a region of each entry that holds a whole passage. */
static void gather_regions(struct survey *survey)
{
    struct heap *heap = survey->document->heap;
    struct page_passage *passages = survey->passages.items;
    uint32_t count = (uint32_t)survey->passages.count, first = 0;
    survey->regions.count = 0;
    *ARRAY_PUSH(heap, survey->regions) = (struct region){.passages = {0, count}};
    ARRAY_ZERO(heap, survey->entry_regions, survey->outline->entries.count);
    for (uint32_t i = 0; i < survey->outline->entries.count; i++) {
        const struct outline_entry *entry = &survey->outline->entries.items[i];
        uint32_t parent = entry->parent < 0 ? 0 : survey->entry_regions.items[entry->parent];
        survey->entry_regions.items[i] = parent;
        uint32_t tag = value_at(survey->document, entry->element)->tag;
        if (entry->text.start >= entry->text.end || tag == TAG_BODY || tag == TAG_HTML)
            continue;
        while (first < count && passages[first].text.start < entry->text.start)
            first++;
        if (first == count || passages[first].text.end > entry->text.end)
            continue;
        uint32_t low = first + 1, high = MAX(low, survey->regions.items[parent].passages.end);
        while (low < high) {
            uint32_t middle = low + (high - low) / 2;
            if (passages[middle].text.end > entry->text.end)
                high = middle;
            else
                low = middle + 1;
        }
        survey->entry_regions.items[i] = (uint32_t)survey->regions.count;
        *ARRAY_PUSH(heap, survey->regions) =
            (struct region){.parent = parent, .entry = i, .passages = {first, low}};
    }
}

static void give_passages_regions(struct survey *survey)
{
    const struct region *regions = survey->regions.items;
    uint32_t next = 1, open = 0;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        while (next < survey->regions.count && regions[next].passages.start <= i)
            open = next++;
        while (regions[open].passages.end <= i)
            open = regions[open].parent;
        survey->passages.items[i].region = open;
    }
}

static void join_series(struct region *regions, uint32_t index)
{
    struct region *region = &regions[index];
    uint32_t before = regions[region->parent].last_child;
    if (passage_count(region) < 2)
        return;
    regions[region->parent].last_child = index;
    region->series =
        before && regions[before].shape == region->shape ? regions[before].series : index;
    regions[region->series].series_count++;
    regions[region->series].series_end = region->passages.end;
}

void find_regions(struct survey *survey)
{
    gather_regions(survey);
    give_passages_regions(survey);
    struct region *regions = survey->regions.items;
    uint8_t page = magnitude_of(amounts_of(survey, 0).prose / 4);
    survey->purposes = 0;
    for (uint32_t i = 1; i < survey->regions.count; i++) {
        struct region *region = &regions[i];
        uint32_t purposes = read_purposes(survey, region);
        uint8_t narrowness = (uint8_t)MIN(
            WHOLE_PAGE_PURPOSE + page - magnitude_of(amounts_of(survey, i).prose / 4), FULL_SIGNAL);
        memcpy(region->purposes, regions[region->parent].purposes, sizeof region->purposes);
        if (purposes & FURNITURE)
            region->purposes[IN_FURNITURE] = narrowness;
        for (; purposes; purposes &= purposes - 1)
            region->purposes[first_bit(purposes)] = narrowness;
        region->kind = (uint32_t)hash_mix(regions[region->parent].kind, region->shape);
        join_series(regions, i);
    }
    for (uint32_t i = 1; i < survey->regions.count; i++)
        regions[i].card = regions[regions[i].series].series_count >= FEWEST_CARDS
                              ? i
                              : regions[regions[i].parent].card;
}
