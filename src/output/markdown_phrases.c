/* Turns a line's runs and images into phrases: what Markdown cannot say is dropped, neighbours that
 * then look alike are joined, and blanks are left outside, where emphasis needs them. */
#include "output/markdown.h"

enum {
    WRITTEN_FLAGS = HTMLRUNS_BOLD | HTMLRUNS_ITALIC | HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE |
                    HTMLRUNS_CODE | HTMLRUNS_MARK | HTMLRUNS_SUP | HTMLRUNS_SUB,
    LARGEST_ORNAMENT = 32
};

/* Spaces, and the invisible characters that mail is padded with. */
static bool is_blank_character(uint32_t c)
{
    if (c < NO_BREAK_SPACE)
        return c <= ' ';
    return c == NO_BREAK_SPACE || c == SOFT_HYPHEN || c == 0x34f || c == 0x1680 ||
           (c >= 0x2000 && c <= ZERO_WIDTH_JOINER) || c == 0x202f || c == 0x205f || c == 0x2060 ||
           c == 0x3000 || c == 0xfeff;
}

ALWAYS_INLINE const char *skip_blanks(const char *p, const char *end)
{
    for (const char *next = p; p < end && is_blank_character(utf8_next(&next));)
        p = next;
    return p;
}

/* The text starts with a character that shows. A joiner belongs to what is before it. */
static const char *before_last_blanks(const char *end)
{
    for (;;) {
        const char *last = utf8_back(end);
        uint32_t c = utf8_at(last);
        if (!is_blank_character(c) || c == ZERO_WIDTH_JOINER)
            return end;
        end = last;
    }
}

static uint32_t written_link(const struct markdown *md, uint32_t link)
{
    return link && md->text->links[link - 1].href.length ? link : 0;
}

static unsigned written_marks(const struct markdown *md, const htmlruns_style *style, bool is_link)
{
    unsigned implied = style->link ? HTMLRUNS_UNDERLINE : style->defaults & HTMLRUNS_UNDERLINE;
    if (md->place == IN_HEADING || md->place == IN_HEADER_CELL)
        implied |= HTMLRUNS_BOLD;
    return (style->flags & WRITTEN_FLAGS & ~implied) | (is_link ? MARK_LINK : 0);
}

/* Returns where they start in md->words. */
static uint32_t append_words(struct markdown *md, slice text)
{
    size_t start = md->words.count;
    ARRAY_RESERVE(&md->out->heap, md->words, text.length + 1);
    copy_padded(md->words.items + start, text);
    md->words.count += text.length;
    return (uint32_t)start;
}

static bool continues_phrase(const struct phrase *last, const struct phrase *next, bool over_blanks)
{
    return last->marks == next->marks && last->link == next->link && !last->image &&
           (over_blanks || last->end == next->start);
}

/* `*code_goes_on` says that nothing but code has come since the last phrase. */
static void add_phrase(struct markdown *md, slice text, const htmlruns_style *style,
                       bool *code_goes_on)
{
    const char *first = skip_blanks(text.data, slice_end(text));
    if (!md->phrases.count)
        text = slice_between(first, slice_end(text));
    uint32_t at = append_words(md, text), link = written_link(md, style->link);
    unsigned marks = written_marks(md, style, link);
    bool may_join = *code_goes_on || !(marks & HTMLRUNS_CODE);
    *code_goes_on = marks & HTMLRUNS_CODE && (*code_goes_on || first < slice_end(text));
    if (first == slice_end(text))
        return;
    struct phrase phrase = {.start = at + (uint32_t)(first - text.data),
                            .end = at + (uint32_t)(before_last_blanks(slice_end(text)) - text.data),
                            .marks = marks,
                            .link = link};
    if (md->phrases.count && continues_phrase(&ARRAY_LAST(md->phrases), &phrase, may_join))
        ARRAY_LAST(md->phrases).end = phrase.end;
    else
        *ARRAY_PUSH(&md->out->heap, md->phrases) = phrase;
}

/* Its words are its alt text between two punctuation marks, which is how it looks to emphasis. */
static void add_image_phrase(struct markdown *md, size_t index, uint32_t link, slice alt)
{
    link = written_link(md, link);
    uint32_t start = append_words(md, SLICE("!"));
    append_words(md, alt);
    uint32_t end = append_words(md, SLICE(")")) + 1;
    *ARRAY_PUSH(&md->out->heap, md->phrases) =
        (struct phrase){start, end, link ? MARK_LINK : 0, link, (uint32_t)index + 1};
}

/* A picture that no text stands in for, as opposed to an icon, a spacer or a tracking pixel. */
static bool is_wordless_picture(const struct markdown *md, const htmlruns_image *image)
{
    return image->start == image->end && image->src.length && !md->text->storage->omits_images &&
           (!image->width || image->width > LARGEST_ORNAMENT) &&
           (!image->height || image->height > LARGEST_ORNAMENT);
}

/* The next of those, if it is at `offset` or before. */
static const htmlruns_image *next_picture(struct markdown *md, size_t offset)
{
    for (; md->next_image < md->text->image_count; md->next_image++) {
        const htmlruns_image *image = &md->text->image_details[md->next_image];
        if (image->start > offset)
            break;
        if (is_wordless_picture(md, image))
            return image;
    }
    return NULL;
}

static void add_next_picture(struct markdown *md, slice alt)
{
    const htmlruns_image *image = &md->text->image_details[md->next_image];
    add_image_phrase(md, md->next_image++, image->link,
                     image->alt.length ? own_slice(image->alt) : alt);
}

static void move_to_run_at(struct markdown *md, size_t offset)
{
    while (md->run->end <= offset)
        md->run++;
}

/* What is inside "[so]", if the text is one such stand-in; else nothing. */
static slice stand_in_label(slice text, const htmlruns_style *style)
{
    if (!(style->flags & HTMLRUNS_GENERATED) || text.length < 3 || text.data[0] != '[' ||
        slice_end(text)[-1] != ']')
        return padded_empty();
    slice label = {text.data + 1, text.length - 2};
    bool is_several = !style->image && slice_find(label, SLICE("]"));
    return is_several ? padded_empty() : label;
}

/* Returns whether it has dealt with the text. */
static bool add_generated_phrase(struct markdown *md, slice *text, const htmlruns_style *style)
{
    slice label = stand_in_label(*text, style);
    if (label.length && style->image && md->text->images[style->image - 1].length) {
        slice alt = own_slice(md->text->image_details[style->image - 1].alt);
        add_image_phrase(md, style->image - 1, style->link,
                         alt.length || SLICE_IS(label, "image") ? alt : label);
        return true;
    }
    if (written_link(md, style->link) &&
        skip_blanks(label.data, slice_end(label)) < slice_end(label))
        *text = label;
    return SLICE_IS(*text, "\u200b");
}

/* Adds the pictures at `offset`. One that is all of a link takes the name that the link was given,
 * which is then no longer in `text`. */
static void add_pictures(struct markdown *md, size_t offset, slice *text)
{
    for (const htmlruns_image *image; (image = next_picture(md, offset));) {
        const htmlruns_style *style = &md->run->style;
        bool is_named = image->link && image->link == style->link && !style->image;
        slice name = is_named ? stand_in_label(*text, style) : padded_empty();
        add_next_picture(md, name);
        if (name.length)
            *text = slice_from(*text, text->length);
    }
}

static bool finish_phrases(struct markdown *md)
{
    if (md->phrases.count)
        md->words.items[ARRAY_LAST(md->phrases).end] = ' ';
    return md->phrases.count;
}

bool gather_phrases(struct markdown *md, slice line)
{
    size_t at = (size_t)(line.data - md->text->utf8), end = at + line.length;
    bool code_goes_on = false;
    md->words.count = md->phrases.count = 0;
    while (at < end) {
        move_to_run_at(md, at);
        const htmlruns_style *style = &md->run->style;
        slice text = markdown_source(md, at, MIN(md->run->end, end));
        if (md->next_image < md->text->image_count) {
            add_pictures(md, at, &text);
            const htmlruns_image *next =
                text.length ? next_picture(md, at + text.length - 1) : NULL;
            if (next)
                text.length = next->start - at;
        }
        at = (size_t)(slice_end(text) - md->text->utf8);
        if (!(style->flags & HTMLRUNS_GENERATED && add_generated_phrase(md, &text, style)))
            add_phrase(md, text, style, &code_goes_on);
    }
    while (next_picture(md, end))
        add_next_picture(md, padded_empty());
    return finish_phrases(md);
}

bool gather_lone_image(struct markdown *md, size_t offset)
{
    const htmlruns_image *image = next_picture(md, offset);
    if (!image)
        return false;
    if (image->link && offset < md->text->length) {
        move_to_run_at(md, offset);
        if (md->run->style.link == image->link)
            return false;
    }
    md->words.count = md->phrases.count = 0;
    add_next_picture(md, padded_empty());
    return finish_phrases(md);
}
