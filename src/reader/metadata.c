/* One pass over the elements. Of two sources for a fact, the one earlier in the table wins. */
#include "reader/metadata.h"

#include "flatten/flow.h"
#include "html/references.h"

enum fact {
    FACT_TITLE,
    FACT_DESCRIPTION,
    FACT_AUTHOR,
    FACT_DATE,
    FACT_SITE_NAME,
    FACT_TYPE,
    FACT_COUNT
};
enum { LONGEST_FACT = 300, LONGEST_VALUE = 2000, MOST_VALUES_IN_A_FACT = 40 };

#define SOURCE(name, fact)                  \
    {                                       \
        name, sizeof(name) - 1, FACT_##fact \
    }
static const struct {
    char name[30];
    uint8_t length, fact;
} fact_sources[] = {SOURCE("og:title", TITLE),
                    SOURCE("twitter:title", TITLE),
                    SOURCE("description", DESCRIPTION),
                    SOURCE("og:description", DESCRIPTION),
                    SOURCE("article:published_time", DATE),
                    SOURCE("citation_publication_date", DATE),
                    SOURCE("citation_date", DATE),
                    SOURCE("dcterms.issued", DATE),
                    SOURCE("dc.date", DATE),
                    SOURCE("date", DATE),
                    SOURCE("datePublished", DATE),
                    SOURCE("citation_author", AUTHOR),
                    SOURCE("dc.creator", AUTHOR),
                    SOURCE("author", AUTHOR),
                    SOURCE("article:author", AUTHOR),
                    SOURCE("og:type", TYPE),
                    SOURCE("og:site_name", SITE_NAME),
                    SOURCE("application-name", SITE_NAME)};
#undef SOURCE

struct fact_finding {
    struct document *document;
    slice facts[FACT_COUNT];
    size_t ranks[FACT_COUNT];
    struct declared linked; /* from JSON-LD and links */
};

/* Empty for what is too long, and for the address of an author's page. */
static slice tidy_fact(struct document *document, slice text)
{
    text = slice_trim(text);
    if (text.length > LONGEST_FACT || SLICE_STARTS(text, "http://") ||
        SLICE_STARTS(text, "https://"))
        return padded_empty();
    return tidy_line(&document->strings, text);
}

/* One element may be asked about for many others, so the search is charged. */
static slice attribute_named(struct document *document, const struct value *value, slice name)
{
    for (const struct attribute *own = first_attribute(document, value->attributes); own;
         own = next_attribute(own)) {
        spend(document->heap->guard, COST_VISIT);
        slice rest = from_attribute_name(document, own);
        if (slice_take(&rest, name) && (*rest.data == '=' || is_space(*rest.data)))
            return own->value_length > LONGEST_VALUE ? padded_empty()
                                                     : attribute_value(document, own);
    }
    return padded_empty();
}

/* A microdata property's value. That of a person is their name. */
static slice property_value(struct document *document, uint32_t element)
{
    uint32_t parent = element, count = 0, named = element;
    for (uint32_t i = value_at(document, element)->first_child; i;
         i = next_in_tree(document, element, i, true, &parent)) {
        const struct value *value = value_at(document, i);
        if (++count > MOST_VALUES_IN_A_FACT)
            return padded_empty();
        spend(document->heap->guard,
              value->tag == VALUE_TEXT ? value_text(value).length : COST_SELECTOR_STEP);
        if (named == element && is_element_tag(value->tag) &&
            SLICE_IS(attribute_named(document, value, SLICE("itemprop")), "name"))
            named = i;
    }
    const struct value *value = value_at(document, named);
    slice given = attribute_named(document, value, SLICE("content"));
    given = given.length ? given : attribute_named(document, value, SLICE("datetime"));
    return given.length ? given : text_content(document, named);
}

/* A comment or a review has an author and a date of its own. */
static bool is_in_a_response(struct document *document, uint32_t element)
{
    for (int depth = 0; element && depth < MOST_VALUES_IN_A_FACT; depth++) {
        const struct value *value = value_at(document, element);
        if (slice_in(attribute_named(document, value, SLICE("itemprop")), "review comment"))
            return true;
        element = value->parent;
    }
    return false;
}

static void offer_fact(struct fact_finding *finding, slice name, uint32_t element,
                       bool is_microdata)
{
    struct document *document = finding->document;
    for (size_t i = 0; i < COUNT_OF(fact_sources); i++) {
        enum fact fact = fact_sources[i].fact;
        size_t rank = i + is_microdata * COUNT_OF(fact_sources);
        if (name.length != fact_sources[i].length || !slice_is(name, fact_sources[i].name) ||
            (finding->facts[fact].length && finding->ranks[fact] <= rank) ||
            (is_microdata && (fact == FACT_DESCRIPTION || is_in_a_response(document, element))))
            continue;
        slice value = property_value(document, element);
        if (fact == FACT_DESCRIPTION)
            value.length = MIN(value.length, LONGEST_FACT);
        if ((value = tidy_fact(document, value)).length) {
            finding->facts[fact] = value;
            finding->ranks[fact] = rank;
        }
    }
}

static void read_fact_attributes(struct fact_finding *finding, uint32_t element)
{
    struct document *document = finding->document;
    const struct value *value = value_at(document, element);
    for (const struct attribute *own = first_attribute(document, value->attributes); own;
         own = next_attribute(own)) {
        slice name = from_attribute_name(document, own);
        bool is_microdata = own->name == ATTR_UNKNOWN && SLICE_STARTS(name, "itemprop");
        if (is_microdata ||
            (value->tag == TAG_META && (own->name == ATTR_NAME || SLICE_STARTS(name, "property"))))
            offer_fact(finding, raw_attribute_value(document, own), element, is_microdata);
    }
}

static slice either_fact(struct document *document, slice linked, slice tagged)
{
    /* Many pages escape their JSON as if it were HTML. */
    linked = tidy_fact(document, linked.length
                                     ? decode_references(&document->strings, linked, IN_ATTRIBUTE)
                                     : padded_empty());
    return linked.length ? linked : tagged;
}

static void read_address(struct declared *declared, slice address)
{
    size_t slashes = 0, folders = 0;
    for (size_t i = 0; i + 1 < address.length; i++) {
        slashes += address.data[i] == '/';
        folders = address.data[i] == '/' ? i : folders;
    }
    declared->has_site_markup = true;
    declared->is_at_root =
        slashes == 2 && SLICE_STARTS(address, "http") && !slice_find(address, SLICE("?"));
    /* Its last part is a title, which may have any words. */
    declared->purposes |= purposes_in_names((slice){address.data, folders});
}

static void read_script(struct fact_finding *finding, const struct value *script)
{
    struct document *document = finding->document;
    const struct value *content = value_at(document, script->first_child);
    if (!SLICE_IS(find_attribute_value(document, script->attributes, ATTR_TYPE),
                  "application/ld+json"))
        finding->linked.has_site_markup = true;
    else if (content->tag == VALUE_TEXT)
        read_json_ld(&finding->linked, &document->strings, value_text(content));
}

void read_declared(struct declared *declared, struct document *document, slice title)
{
    struct fact_finding finding = {.document = document};
    for (size_t i = 0; i < FACT_COUNT; i++)
        finding.facts[i] = padded_empty();
    for (uint32_t i = 1; i < document->values.count; i++) {
        const struct value *value = value_at(document, i);
        if (value->tag == TAG_SCRIPT)
            read_script(&finding, value);
        else if (value->tag == TAG_LINK &&
                 SLICE_IS(attribute_named(document, value, SLICE("rel")), "canonical"))
            read_address(&finding.linked,
                         find_attribute_value(document, value->attributes, ATTR_HREF));
        else if (value->tag == TAG_BODY)
            finding.linked.purposes |=
                purposes_in_names(find_attribute_value(document, value->attributes, ATTR_CLASS));
        else if (is_element_tag(value->tag))
            read_fact_attributes(&finding, i);
    }
    *declared = finding.linked;
    const slice *facts = finding.facts;
    declared->title = facts[FACT_TITLE].length ? facts[FACT_TITLE] : title;
    declared->purposes |= purposes_in_names(facts[FACT_TYPE]);
    declared->description = facts[FACT_DESCRIPTION];
    declared->author = either_fact(document, finding.linked.author, facts[FACT_AUTHOR]);
    declared->date = either_fact(document, finding.linked.date, facts[FACT_DATE]);
    declared->site_name = facts[FACT_SITE_NAME].length
                              ? facts[FACT_SITE_NAME]
                              : either_fact(document, finding.linked.site_name, padded_empty());
}
