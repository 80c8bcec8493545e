/* Picks a few strings out of JSON-LD, by the keys that lead to them. It builds nothing, and reads
 * what it can of JSON that is not valid. */
#include "reader/metadata.h"

#include "base/utf8.h"

enum { DEEPEST_JSON = 16, MOST_PEOPLE = 8, LONGEST_JSON_FACT = 1000 };

/* An open object or array. */
struct json_level {
    slice key; /* that it is the value of */
    slice name, id, type;
    bool is_array, is_aside; /* it is about something else than the page */
};

struct json_reading {
    struct declared *declared;
    struct arena *strings;
    struct json_level levels[DEEPEST_JSON];
    size_t depth;
    slice author_id; /* of an author who is described elsewhere */
    struct {
        slice id, name;
    } people[MOST_PEOPLE];
    size_t people_count;
};

static uint32_t hex_unit(const char *p)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++)
        unit = unit << 4 | ((uint32_t)hex_value(p[i]) & 15);
    return unit;
}

static slice unescape_json(struct arena *strings, slice text)
{
    char *out = arena_reserve(strings, text.length);
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        if (*p != '\\' || p + 1 == end) {
            *out++ = *p;
        } else if (*++p != 'u' || end - p < 5) {
            *out++ = (char)(is_one_of(*p, "bfnrt") ? ' ' : *p);
        } else {
            uint32_t c = hex_unit(p + 1);
            p += 4;
            if (c >> 10 == 0xd800 >> 10 && end - p > 6 && p[1] == '\\' && p[2] == 'u') {
                c = 0x10000 + ((c & 0x3ff) << 10 | (hex_unit(p + 3) & 0x3ff));
                p += 6;
            }
            out = utf8_put(out, c && is_scalar_value(c) ? c : 0xfffd);
        }
    }
    return arena_commit(strings, out);
}

static void fill_fact(const struct json_reading *reading, slice *fact, slice value)
{
    if (!fact->length && value.length && value.length <= LONGEST_JSON_FACT)
        *fact = unescape_json(reading->strings, value);
}

static void take_json_string(struct json_reading *reading, slice key, slice value)
{
    struct json_level *level = &reading->levels[reading->depth];
    if (SLICE_IS(key, "name"))
        level->name = value;
    else if (SLICE_IS(key, "@id"))
        level->id = value;
    else if (SLICE_IS(key, "@type"))
        level->type = value;
    else if (!level->is_aside && SLICE_IS(key, "datePublished"))
        fill_fact(reading, &reading->declared->date, value);
    else if (!level->is_aside && SLICE_IS(key, "author"))
        fill_fact(reading, &reading->declared->author, value);
}

static void close_json_level(struct json_reading *reading, const struct json_level *level)
{
    if (level->is_aside)
        return;
    reading->declared->purposes |= purposes_in_names(level->type);
    if (SLICE_IS(level->key, "author")) {
        fill_fact(reading, &reading->declared->author, level->name);
        reading->author_id = reading->author_id.length ? reading->author_id : level->id;
    } else if (SLICE_IS(level->key, "publisher") || SLICE_IS(level->type, "WebSite")) {
        fill_fact(reading, &reading->declared->site_name, level->name);
    } else if (SLICE_IS(level->type, "Person") && reading->people_count < MOST_PEOPLE) {
        reading->people[reading->people_count].id = level->id;
        reading->people[reading->people_count++].name = level->name;
    }
}

static bool stays_on_the_page(slice key)
{
    return !key.length || slice_in(key, "@graph mainentity author publisher");
}

static vec test_json_mark(vec v)
{
    return vec_or(vec_among(v, '"', '{', '}', ':', ',', '"'), vec_either(v, '[', ']'));
}

static vec test_json_string_end(vec v)
{
    return vec_either(v, '"', '\\');
}

static slice json_string_at(const char *start, const char *end)
{
    const char *p = start;
    while ((p = scan(p, end, test_json_string_end)) < end && *p == '\\')
        p += MIN(2, end - p);
    return slice_between(start, p);
}

void read_json_ld(struct declared *declared, struct arena *strings, slice json)
{
    struct json_reading reading = {.declared = declared, .strings = strings};
    slice key = padded_empty(), last = key;
    for (const char *p = json.data, *end = slice_end(json);
         p < end && (p = scan(p, end, test_json_mark)) < end; p++) {
        const struct json_level *level = &reading.levels[reading.depth];
        slice own_key = level->is_array ? level->key : key;
        key.length = 0;
        if (*p == '"') {
            last = json_string_at(p + 1, end);
            p = slice_end(last);
            take_json_string(&reading, own_key, last);
        } else if (*p == ':') {
            key = last;
        } else if (*p == '{' || *p == '[') {
            if (++reading.depth == DEEPEST_JSON)
                break;
            reading.levels[reading.depth] =
                (struct json_level){.key = own_key,
                                    .name = padded_empty(),
                                    .id = padded_empty(),
                                    .type = padded_empty(),
                                    .is_array = *p == '[',
                                    .is_aside = level->is_aside || !stays_on_the_page(own_key)};
        } else if (*p != ',' && reading.depth) {
            close_json_level(&reading, level);
            reading.depth--;
        }
    }
    for (size_t i = 0; i < reading.people_count; i++)
        if (reading.author_id.length && slice_equal(reading.people[i].id, reading.author_id))
            fill_fact(&reading, &declared->author, reading.people[i].name);
}
