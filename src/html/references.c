/* The character reference states (HTML Standard 13.2.5.72 to 13.2.5.80). */
#include "html/references.h"

#include "base/keywords.h"
#include "base/utf8.h"

/* Its name and then its UTF-8 stand at `offset` in entity_text. */
struct entity {
    uint16_t offset;
    uint8_t name_length, value_length : 7, works_without_semicolon : 1;
};

#include "html/entities.inc"

enum { LONGEST_ENTITY = 31, LONGEST_WITHOUT_SEMICOLON = 6, LONGEST_ENTITY_VALUE = 8 };

static const struct entity *find_entity(slice name)
{
    uint64_t hash = (load_prefix(name) + name.length) * 0x9e3779b97f4a7c15ULL;
    for (size_t slot = (size_t)(hash >> (64 - ENTITY_SLOT_BITS)); entity_slots[slot];
         slot = (slot + 1) % COUNT_OF(entity_slots)) {
        const struct entity *entity = &entities[entity_slots[slot]];
        slice known = {entity_text + entity->offset, entity->name_length};
        if (name.length == known.length &&
            (name.length <= 8 ? load_prefix(name) == load_prefix(known) : slice_equal(name, known)))
            return entity;
    }
    return NULL;
}

/* These two read from after the "&". They return where the reference ends, or NULL for none. */

static const char *read_named_reference(const char *p, enum reference_context context, char **out)
{
    size_t length = first_bit(~mask_at(p, test_alnum) | 1U << LONGEST_ENTITY);
    const struct entity *entity = p[length] == ';' ? find_entity((slice){p, length}) : NULL;
    if (entity) {
        length++;
    } else if (context == IN_ATTRIBUTE && p[length] == '=') {
        return NULL; /* as in ?a=1&copy=2 */
    } else {
        for (length = MIN(length, LONGEST_WITHOUT_SEMICOLON); length; length--)
            if ((entity = find_entity((slice){p, length})) && entity->works_without_semicolon)
                break;
        if (!length || (context == IN_ATTRIBUTE && is_alnum(p[length])))
            return NULL;
    }
    memcpy(*out, entity_text + entity->offset + entity->name_length, LONGEST_ENTITY_VALUE);
    *out += entity->value_length;
    return p + length;
}

static const char *read_numeric_reference(const char *p, char **out)
{
    static const uint16_t windows_1252[32] = {
        0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    bool is_hex = (p[1] | 0x20) == 'x';
    const char *digits = p + 1 + is_hex;
    uint32_t c = 0, base = is_hex ? 16 : 10, digit;
    for (p = digits; (digit = (uint32_t)hex_value(*p)) < base; p++)
        c = MIN(base * c + digit, (uint32_t)MALFORMED);
    if (p == digits)
        return NULL;
    if (c == 0 || !is_scalar_value(c))
        c = REPLACEMENT_CHARACTER;
    else if (c - 0x80 < COUNT_OF(windows_1252))
        c = windows_1252[c - 0x80];
    *out = utf8_put(*out, c);
    return p + (*p == ';');
}

static vec test_replaced_byte(vec v)
{
    return vec_among(v, '&', '<', '\r', '\0', '&', '<');
}

/* Copies up to the next byte that may be replaced. Returns that byte, or `end`. */
static const char *copy_unreplaced(const char *p, const char *end, char **out)
{
    for (;; p += VEC_SIZE, *out += VEC_SIZE) {
        uint32_t stops = mask_at(p, test_replaced_byte) | ~low_bits((size_t)(end - p));
        copy_padded(*out, (slice){p, 1});
        if (stops) {
            *out += first_bit(stops);
            return p + first_bit(stops);
        }
    }
}

/* No reference reads past `end`: what stands there is never a letter, a digit, "#" or ";". */
static ALWAYS_INLINE slice decode_up_to(struct arena *arena, const char **cursor, const char *end,
                                        enum reference_context context, bool *has_nul)
{
    const char *p = *cursor;
    size_t length = (size_t)(end - p);
    char *out = arena_reserve(arena, context == IN_DATA ? length + length / 4 : 3 * length);
    while ((p = copy_unreplaced(p, end, &out)) < end) {
        const char *after = NULL;
        if (*p == '&') {
            after = p[1] == '#' ? read_numeric_reference(p + 1, &out)
                                : read_named_reference(p + 1, context, &out);
        } else if (*p == '<' && context == IN_DATA) {
            if (opens_markup(p, end))
                break;
            after = p[1] == '/' && p[2] == '>' ? p + 3 : NULL;
        } else if (*p == '\r') {
            *out++ = '\n';
            after = p + 1 + (p + 1 < end && p[1] == '\n');
        } else if (*p == '\0' && context != IN_DATA) {
            out = utf8_put(out, REPLACEMENT_CHARACTER);
            after = p + 1;
        }
        if (after) {
            p = after;
        } else {
            *has_nul |= *p == '\0';
            *out++ = *p++;
        }
    }
    *cursor = p;
    return arena_commit(arena, out);
}

slice decode_references(struct arena *arena, slice raw, enum reference_context context)
{
    bool has_nul = false;
    return decode_up_to(arena, &raw.data, slice_end(raw), context, &has_nul);
}

slice decode_text(struct arena *arena, const char **cursor, const char *end, bool *has_nul)
{
    return decode_up_to(arena, cursor, end, IN_DATA, has_nul);
}
