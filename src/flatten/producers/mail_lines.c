/* Tells lines apart by their colons, digits, addresses and styles. */
#include "flatten/producers/mail_lines.h"

#include "base/utf8.h"

enum {
    LONGEST_FIELD_NAME = 32,
    LONGEST_ATTRIBUTION = 400,
    MOST_FIELDS = 12,
    SHORTEST_SENTENCE = 12,
    LEAST_CHROMA = 48
};

enum { HAS_ADDRESS = 1, HAS_TIME = 2, HAS_DAY = 4 };

static slice mail_text(const struct styled_text *text, struct range range)
{
    return (slice){text->bytes.items + range.start, range.end - range.start};
}

static slice without_blanks(slice text)
{
    for (size_t length = SIZE_MAX; text.length < length;) {
        length = text.length;
        text = slice_from(text, SLICE_STARTS(text, "\u00a0") ? 2 : 0);
        if (text.length >= 2 && SLICE_IS(slice_from(text, text.length - 2), "\u00a0"))
            text.length -= 2;
        text = slice_trim(text);
    }
    return text;
}

struct range next_mail_line(const struct styled_text *text, uint32_t offset)
{
    slice all = bytes_slice(&text->bytes);
    for (const char *p = all.data + offset; p < slice_end(all); p++) {
        slice line = slice_between(p, scan_for(p, slice_end(all), '\n'));
        if (is_alnum(*p) || without_blanks(line).length)
            return (struct range){(uint32_t)(p - all.data), (uint32_t)(slice_end(line) - all.data)};
        p += line.length;
    }
    return (struct range){(uint32_t)all.length, (uint32_t)all.length};
}

/* The runs are sealed, and the offset is inside the text. */
static const htmlruns_run *run_at_offset(const struct styled_text *text, uint32_t offset)
{
    size_t low = 0, high = text->runs.count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (text->runs.items[middle].end > offset)
            high = middle;
        else
            low = middle + 1;
    }
    return &text->runs.items[low];
}

static vec test_digit_or_at(vec v)
{
    return vec_or(vec_between(v, '0', '9'), vec_is(v, '@'));
}

/* ":15", ".15" or "h15". Windows Mail puts direction marks around the colon. */
static bool starts_with_minutes(slice text)
{
    text = slice_from(text, SLICE_STARTS(text, "\u200e") ? 3 : 0);
    if (text.length < 3 || (text.data[0] != ':' && text.data[0] != '.' && text.data[0] != 'h'))
        return false;
    text = slice_from(text, SLICE_STARTS(slice_from(text, 1), "\u200e") ? 4 : 1);
    return text.length >= 2 && is_digit(text.data[0]) && is_digit(text.data[1]);
}

/* A day is a year, or numbers enough for a day and a time. */
static unsigned signs_of_mail(slice line)
{
    unsigned signs = 0, numbers = 0;
    for (const char *p = line.data, *end = slice_end(line);
         (p = scan(p, end, test_digit_or_at)) < end;) {
        const char *start = p++;
        if (*start == '@') {
            signs |= start > line.data && is_alnum(*p) && p < end ? HAS_ADDRESS : 0;
            continue;
        }
        while (p < end && is_digit(*p))
            p++;
        signs |= ++numbers >= 4 || p - start == 4 ? HAS_DAY : 0;
        signs |= p - start <= 2 && starts_with_minutes(slice_between(p, end)) ? HAS_TIME : 0;
    }
    return signs;
}

static bool ends_with_one_of(slice text, const char *endings)
{
    for (slice rest = {endings, strlen(endings)}; rest.length;) {
        size_t length = is_ascii(rest.data[0]) ? 1 : 3;
        if (text.length >= length && memcmp(slice_end(text) - length, rest.data, length) == 0)
            return true;
        rest = slice_from(rest, length);
    }
    return false;
}

bool ends_with_colon(const struct styled_text *text, struct range line)
{
    slice words = without_blanks(mail_text(text, line));
    return words.length && (slice_end(words)[-1] == ':' ||
                            SLICE_IS(slice_from(words, words.length - MIN(words.length, 3)), "："));
}

bool is_attribution(const struct styled_text *text, struct range line)
{
    if (line.end - line.start > LONGEST_ATTRIBUTION || !ends_with_colon(text, line))
        return false;
    return __builtin_popcount(signs_of_mail(mail_text(text, line))) >= 2;
}

bool is_signature_mark(const struct styled_text *text, struct range line)
{
    return SLICE_IS(without_blanks(mail_text(text, line)), "--");
}

/* 0xef leads a full-width colon. */
static vec test_field_name_end(vec v)
{
    return vec_or(vec_or(vec_between(v, '0', ':'), vec_is(v, 0xef)),
                  vec_or(vec_is(v, ','), vec_either(v, '?', '!')));
}

static bool is_field(slice line)
{
    const char *limit = line.data + MIN(line.length, LONGEST_FIELD_NAME),
               *end = scan(line.data, limit, test_field_name_end);
    slice rest = slice_between(end, slice_end(line));
    return end > line.data && end < limit &&
           (*end == ':' ? !SLICE_STARTS(rest, "://") : SLICE_STARTS(rest, "："));
}

static bool is_header_title(slice line)
{
    line = without_blanks(line);
    return (SLICE_STARTS(line, "---") || SLICE_STARTS(line, "___")) && ends_with_one_of(line, "-_");
}

struct mail_header read_mail_header(const struct styled_text *text, struct range line)
{
    struct mail_header header = {.has_title = is_header_title(mail_text(text, line))};
    if (header.has_title)
        line = next_mail_line(text, line.end);
    for (; header.fields < MOST_FIELDS && is_field(mail_text(text, line)); header.fields++) {
        unsigned signs = signs_of_mail(mail_text(text, line));
        bool is_date = signs & HAS_TIME && signs & HAS_DAY;
        if (!header.fields) {
            header.starts_with_address = signs & HAS_ADDRESS;
            header.is_bold = run_at_offset(text, line.start)->style.flags & HTMLRUNS_BOLD;
        }
        header.has_date |= is_date;
        header.has_later_date |= is_date && header.fields;
        header.end = line.end;
        line = next_mail_line(text, line.end);
        /* A blank line ends it. */
        if (line.start > header.end + 1)
            line.end = line.start;
    }
    return header;
}

bool is_evident_header(const struct mail_header *header)
{
    return header->fields >= 4U - header->has_title && header->starts_with_address &&
           header->has_later_date && (header->has_title || header->is_bold);
}

static bool is_colourful(htmlruns_color color)
{
    unsigned red = color >> 16 & 255, green = color >> 8 & 255, blue = color & 255;
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) >= LEAST_CHROMA;
}

static bool starts_with_bracketed_name(slice text)
{
    const char *end = text.data + MIN(text.length, LONGEST_FIELD_NAME);
    const char *bracket = scan_for(text.data, end, ']');
    return text.data[0] == '[' && bracket < end && !is_digit(text.data[1]) &&
           bracket + 1 < slice_end(text);
}

/* An answer follows a sentence, where a coloured signature follows a greeting or a name. */
bool has_typed_answers(const struct styled_text *text, struct range body)
{
    const htmlruns_style *first = NULL;
    bool follows_sentence = false;
    for (struct range line = next_mail_line(text, body.start); line.start < body.end;
         line = next_mail_line(text, line.end)) {
        const htmlruns_run *run = run_at_offset(text, line.start);
        if (first && !(run->style.flags & HTMLRUNS_GENERATED) && !run->style.link &&
            starts_with_bracketed_name(mail_text(text, line)))
            return true;
        for (uint32_t at = line.start; at < line.end; at = run++->end) {
            slice words =
                without_blanks(mail_text(text, (struct range){at, MIN(run->end, line.end)}));
            const htmlruns_style *style = &run->style;
            if (!words.length || style->link || style->flags & (HTMLRUNS_GENERATED | HTMLRUNS_CODE))
                continue;
            first = first ? first : style;
            if (follows_sentence &&
                ((style->color != first->color && is_colourful(style->color)) ||
                 (style->background != first->background && is_colourful(style->background))))
                return true;
            follows_sentence = MIN(run->end, line.end) - line.start >= SHORTEST_SENTENCE &&
                               ends_with_one_of(words, "?.!:)？。！");
        }
    }
    return false;
}
