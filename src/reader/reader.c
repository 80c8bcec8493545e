/* Runs the steps, and decides whether the document has a clear main content at all. */
#include "reader/reader.h"

#include "flatten/url.h"

enum { FEWEST_SITE_LINKS = 3 };

static void keep_metadata(text_builder *text, const struct declared *declared)
{
    if (!declared->author.length && !declared->date.length && !declared->site_name.length)
        return;
    htmlruns_metadata *metadata = text_change_metadata(text);
    metadata->author = text_keep(text, declared->author);
    metadata->date = text_keep(text, declared->date);
    metadata->site_name = text_keep(text, declared->site_name);
}

/* Links that only make sense on a site, as they are written. */
static bool has_site_links(const struct survey *survey)
{
    const struct document *document = survey->document;
    unsigned count = 0;
    for (size_t i = 0; i < survey->outline->entries.count && count < FEWEST_SITE_LINKS; i++) {
        const struct value *value = value_at(document, survey->outline->entries.items[i].element);
        const struct attribute *href =
            value->tag == TAG_A ? find_attribute(document, value->attributes, ATTR_HREF) : NULL;
        slice target = href ? slice_trim(raw_attribute_value(document, href)) : padded_empty();
        /* A mail's template has "{{url}}" or the like. */
        count += target.length && !scheme_length(target) &&
                 (is_alnum(target.data[0]) || is_one_of(target.data[0], "/."));
    }
    return count == FEWEST_SITE_LINKS;
}

/* A mail or a snippet has no page around it, whatever its parts are called. */
static bool is_page_of_a_site(const struct survey *survey)
{
    const uint32_t landmarks = 1 << PURPOSE_NAVIGATION | 1 << PURPOSE_MAIN;
    if (survey->purposes & landmarks)
        return true;
    return survey->document->title &&
           (survey->declared.has_site_markup ||
            survey->purposes & (1 << PURPOSE_ARTICLE | 1 << PURPOSE_SIDEBAR) ||
            has_site_links(survey));
}

/* A front page has no title of its own, and is at the site's root or mostly links. A page that
 * waits for its scripts has nothing but furniture. */
static bool has_clear_content(const struct survey *survey)
{
    uint32_t kept = amounts_of(survey, 0).kept, linked = 0, furniture = 0;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        struct amounts own = own_amounts(survey, i);
        linked += own.kept ? own.linked : 0;
        furniture += signals_of(survey, i)[IN_FOOTER] ? own.kept : 0;
    }
    if (survey->title != NO_TITLE)
        return kept > own_amounts(survey, survey->title).kept;
    return furniture < kept && !survey->declared.is_at_root &&
           (linked <= kept / 2 || signals_of(survey, 0)[CALLED_LISTING]);
}

/* "Story | Site" without the site. */
static slice title_alone(const struct declared *declared)
{
    static const htmlruns_string separators[] = {
        {" | ", 3}, {" - ", 3}, {" – ", 5}, {" — ", 5}, {" · ", 4}};
    slice title = declared->title, site = declared->site_name;
    for (size_t i = 0; site.length && i < COUNT_OF(separators); i++) {
        size_t length = title.length - MIN(title.length, site.length + separators[i].length);
        if (length && string_starts(as_string(slice_from(title, length)), separators[i]) &&
            slice_alike(slice_from(title, length + separators[i].length), site))
            return (slice){title.data, length};
    }
    return title;
}

static void choose_kept(const struct survey *survey, struct excerpt *excerpt)
{
    size_t first = 0;
    while (!survey->passages.items[first].is_kept)
        first++;
    for (size_t i = first; i < survey->passages.count; i++)
        if (survey->passages.items[i].is_kept)
            choose_piece(excerpt, survey->passages.items[i].text, padded_empty());
    narrow_excerpt(excerpt);
    uint8_t rank = signals_of(survey, first)[HEADING_RANK];
    bool opens_with_title = first == survey->title || rank == FIRST_RANK ||
                            (rank && signals_of(survey, first)[ON_TOPIC] > FULL_SIGNAL / 2);
    if (!opens_with_title)
        excerpt->heading = title_alone(&survey->declared);
}

bool choose_main_content(struct survey *survey, struct excerpt *excerpt, struct document *document,
                         const struct outline *outline)
{
    survey->document = document;
    survey->text = excerpt->text;
    survey->outline = outline;
    read_declared(&survey->declared, document, own_slice(excerpt->text->title));
    keep_metadata(excerpt->text, &survey->declared);
    find_passages(survey);
    if (!survey->passages.count)
        return false;
    find_topic(survey);
    find_regions(survey);
    place_passages(survey);
    find_plain_prose(survey);
    weigh_passages(survey);
    mend_choice(survey);
    if (!is_page_of_a_site(survey) || !has_clear_content(survey))
        return false;
    choose_kept(survey, excerpt);
    return true;
}
