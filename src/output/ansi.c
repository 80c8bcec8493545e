/* Laid-out text as SGR and OSC 8 sequences. Styles are only ever ended by ESC[0m, and each colour
 * beyond the 16 has a sequence to itself, because NeoMutt and ranger misread anything else. */
#include "base/wide.h"
#include "output/writer.h"

enum { LONGEST_PEN = 64, REMEMBERED_PENS = 16, HYPERLINK_MARKUP = 32, COLOR_BITS = 26 };

#define END_STYLES "\x1b[0m"
#define END_HYPERLINK "\x1b]8;;\x1b\\"

/* The sequences for a style, which are few in a document and slow to work out. */
struct known_pen {
    uint64_t kind, colors, details;
    uint64_t look; /* the same for all styles with these sequences; 0 for none */
    uint32_t length, end_length;
    char sequences[LONGEST_PEN];
};

/* `base` is 30 for the text and 40 for the background. */
static char *put_color_code(char *p, htmlruns_color color, uint32_t base)
{
    enum { BLUE_CODE = 4, CYAN_CODE = 6, BRIGHT_BLACK = 8, BRIGHT_WHITE = 15, BRIGHT_OFFSET = 60 };
    uint32_t index = color & 255;
    if (color & HTMLRUNS_PALETTE && index <= BRIGHT_WHITE) {
        /* NeoMutt knows no bright colours, and keeps the normal one that comes first. Text in
         * normal blue cannot be read on black. */
        uint32_t normal = index % 8 == BLUE_CODE && base == 30 ? CYAN_CODE : index % 8;
        if (index > BRIGHT_BLACK && index < BRIGHT_WHITE)
            p = PUT(format_decimal(p, base + normal), ";");
        return format_decimal(p, base + index % 8 + (index >= BRIGHT_BLACK ? BRIGHT_OFFSET : 0));
    }
    p = format_decimal(p, base + 8);
    p = color & HTMLRUNS_RGB ? PUT(p, ";2") : PUT(p, ";5");
    for (int shift = color & HTMLRUNS_RGB ? 16 : 0; shift >= 0; shift -= 8)
        p = format_decimal(PUT(p, ";"), color >> shift & 255);
    return p;
}

/* NeoMutt hangs where a code that it does not know, such as 2 or 9, has another after it. */
static char *put_pen(char *start, htmlruns_pen pen)
{
    static const uint16_t attributes[][2] = {{HTMLRUNS_BOLD, '1'},
                                             {HTMLRUNS_ITALIC, '3'},
                                             {HTMLRUNS_UNDERLINE, '4'},
                                             {HTMLRUNS_REVERSE, '7'}};
    char *p = PUT(start, "\x1b[");
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        if (pen.flags & attributes[i][0]) {
            *p++ = (char)attributes[i][1];
            *p++ = ';';
        }
    }
    bool is_basic = pen.color & HTMLRUNS_PALETTE && (pen.color & 255) < 16;
    if (is_basic)
        p = PUT(put_color_code(p, pen.color, 30), ";");
    p = p[-1] == ';' ? PUT(p - 1, "m") : start;
    if (pen.flags & HTMLRUNS_DIM)
        p = PUT(p, "\x1b[2m");
    if (pen.flags & HTMLRUNS_STRIKE)
        p = PUT(p, "\x1b[9m");
    if (pen.color && !is_basic)
        p = PUT(put_color_code(PUT(p, "\x1b["), pen.color, 30), "m");
    return pen.background ? PUT(put_color_code(PUT(p, "\x1b["), pen.background, 40), "m") : p;
}

struct pen_cache {
    const htmlruns_ansi_options *options;
    uint32_t known; /* a bit for each */
    struct known_pen pens[REMEMBERED_PENS];
};

/* Small print is dimmed unless it is a link, so being one is part of the key. */
static inline uint64_t details_key(const htmlruns_style *style)
{
    return style->link ? ~style_word(style, 3) : style_word(style, 3);
}

static void learn_pen(struct known_pen *pen, const htmlruns_style *style,
                      const htmlruns_ansi_options *options)
{
    pen->kind = style_word(style, 0);
    pen->colors = style_word(style, 1);
    pen->details = details_key(style);
    htmlruns_pen shown = htmlruns_pen_for(style, options);
    pen->look =
        ((uint64_t)shown.flags << COLOR_BITS | shown.color) << COLOR_BITS | shown.background;
    pen->length = (uint32_t)(put_pen(pen->sequences, shown) - pen->sequences);
    pen->end_length = pen->length ? sizeof END_STYLES - 1 : 0;
}

/* What is open at the end of the output. */
struct ansi_state {
    uint64_t look;
    size_t end_length; /* of what ends it */
    uint32_t link;
};

static inline const struct known_pen *pen_of(struct pen_cache *cache, const htmlruns_style *style)
{
    uint64_t kind = style_word(style, 0), colors = style_word(style, 1),
             details = details_key(style);
    uint64_t hash = (colors + (colors >> 29) + kind + details) * 0x9e3779b97f4a7c15ULL;
    size_t index = SHORTCUTS ? (size_t)(hash >> 60) : 0;
    struct known_pen *pen = &cache->pens[index];
    if (!(cache->known >> index & 1) ||
        (pen->kind ^ kind) | (pen->colors ^ colors) | (pen->details ^ details)) {
        learn_pen(pen, style, cache->options);
        cache->known |= 1U << index;
    }
    return pen;
}

static inline char *end_markup(struct ansi_state *state, char *p)
{
    memcpy(p, END_STYLES, sizeof END_STYLES - 1);
    p += state->end_length;
    if (state->link)
        p = PUT(p, END_HYPERLINK);
    *state = (struct ansi_state){0};
    return p;
}

static inline void change_hyperlink(sink *out, struct ansi_state *state, const htmlruns_text *text,
                                    uint32_t link)
{
    slice target = link ? own_slice(text->links[link - 1].hyperlink) : padded_empty();
    link = target.length ? link : 0;
    if (link == state->link)
        return;
    char *p = end_markup(state, sink_reserve(out, target.length + 2 * (size_t)HYPERLINK_MARKUP));
    if (link)
        p = PUT(copy_padded(PUT(format_decimal(PUT(p, "\x1b]8;id="), link), ";"), target),
                "\x1b\\");
    sink_commit(out, p);
    state->link = link;
}

static inline void write_ansi_piece(sink *out, struct ansi_state *state,
                                    const struct known_pen *pen, slice text)
{
    char *p = sink_reserve(out, text.length + sizeof END_STYLES + LONGEST_PEN);
    size_t end_length = pen->look == state->look ? 0 : state->end_length,
           length = pen->look == state->look ? 0 : pen->length;
    state->look = pen->look;
    state->end_length = pen->end_length;
    sink_commit(out, p + end_length + length + text.length);
    memcpy(p, END_STYLES, sizeof END_STYLES - 1);
    p += end_length;
    vec_store(p, vec_load(pen->sequences));
    if (UNLIKELY(length > VEC_SIZE))
        vec_store(p + VEC_SIZE, vec_load(pen->sequences + VEC_SIZE));
    copy_line(p + length, text);
}

static inline void end_ansi_line(sink *out, struct ansi_state *state)
{
    sink_commit(out, PUT(end_markup(state, sink_reserve(out, HYPERLINK_MARKUP)), "\n"));
}

/* Only unstyled runs hold newlines, and only a theme can make those need escapes. */
static void write_themed_lines(sink *out, struct ansi_state *state, const struct known_pen *pen,
                               slice text)
{
    for (const char *p = text.data, *end = slice_end(text), *stop; p < end; p = stop + 1) {
        stop = scan_for(p, end, '\n');
        if (stop > p)
            write_ansi_piece(out, state, pen, slice_between(p, stop));
        if (stop < end)
            end_ansi_line(out, state);
    }
}

/* A target is repeated on every line of its link. Charging first means that a refusal comes before
 * any output. */
static void charge_hyperlinks(sink *out, const htmlruns_text *text)
{
    uint64_t bytes = 0;
    for (size_t i = 0; text->storage->may_have_hyperlinks && i < text->run_count; i++) {
        uint32_t link = text->runs[i].style.link;
        if (link && (!i || text->runs[i - 1].style.link != link))
            bytes += text->links[link - 1].hyperlink.length;
    }
    spend(out->heap.guard, COST_OUTPUT_BYTE * bytes);
}

void write_ansi(sink *out, const htmlruns_text *text, const void *options)
{
    if (!text->length)
        return;
    struct pen_cache cache;
    struct ansi_state state = {0};
    cache.options = options;
    cache.known = 0;
    charge_hyperlinks(out, text);
    bool has_hyperlinks = text->storage->may_have_hyperlinks,
         themes_text = pen_of(&cache, &unstyled)->length;
    const char *bytes = text->utf8;
    for (const htmlruns_run *run = text->runs, *end = run + text->run_count; run < end; run++) {
        const struct known_pen *pen = pen_of(&cache, &run->style);
        slice piece = {bytes + run->start, run->end - run->start};
        if (has_hyperlinks)
            change_hyperlink(out, &state, text, run->style.link);
        if (themes_text && is_unstyled(&run->style))
            write_themed_lines(out, &state, pen, piece);
        else
            write_ansi_piece(out, &state, pen, piece);
    }
    end_ansi_line(out, &state);
}

htmlruns_status htmlruns_write_ansi(const htmlruns_text *laid_out,
                                    const htmlruns_ansi_options *options, htmlruns_output *output)
{
    PREFER_WIDE(write_ansi(laid_out, options, output));
    if (laid_out && laid_out->storage && !laid_out->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_writer(write_ansi, laid_out, options, output);
}
