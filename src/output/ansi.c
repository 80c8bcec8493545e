/* Laid-out text as SGR and OSC 8 sequences. Styles are only ever ended by ESC[0m, and each colour
 * beyond the 16 has a sequence to itself, because NeoMutt and ranger misread anything else. */
#include "base/wide.h"
#include "output/writer.h"

enum { LONGEST_PEN = 64, REMEMBERED_PENS = 16, HYPERLINK_MARKUP = 32 };

#define END_STYLES "\x1b[0m"
#define END_HYPERLINK "\x1b]8;;\x1b\\"

/* The sequences for a style, which are few in a document and slow to work out. */
struct known_pen {
    uint64_t colors;
    uint32_t kind;
    uint32_t length;
    char sequences[LONGEST_PEN];
};

/* `base` is 30 for the text and 40 for the background. */
static char *put_color_code(char *p, htmlruns_color color, uint32_t base)
{
    enum { BRIGHT_BLACK = 8, BRIGHT_WHITE = 15, BRIGHT_OFFSET = 60 };
    uint32_t index = color & 255;
    if (color & HTMLRUNS_PALETTE && index <= BRIGHT_WHITE) {
        /* NeoMutt knows no bright colours, and keeps the normal one that comes first. */
        if (index > BRIGHT_BLACK && index < BRIGHT_WHITE)
            p = PUT(format_decimal(p, base + index % 8), ";");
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

struct ansi_writer {
    sink *out;
    const htmlruns_text *text;
    const htmlruns_ansi_options *options;
    uint32_t link; /* that is open */
    bool is_styled;
    const struct known_pen *pen;
    struct known_pen pens[REMEMBERED_PENS];
};

static ALWAYS_INLINE const struct known_pen *pen_of(struct ansi_writer *writer,
                                                    const htmlruns_style *style)
{
    uint64_t colors = (uint64_t)style->color << 32 | style->background;
    uint32_t kind = style->flags | (uint32_t)style->role << 16 | (uint32_t)style->level << 24;
    struct known_pen *pen =
        &writer->pens[(colors + (colors >> 29) + kind) * 0x9e3779b97f4a7c15ULL >> 60];
    if (UNLIKELY(pen->kind != kind || pen->colors != colors)) {
        pen->colors = colors;
        pen->kind = kind;
        pen->length = (uint32_t)(put_pen(pen->sequences, htmlruns_pen_for(style, writer->options)) -
                                 pen->sequences);
        writer->pen = NULL;
    }
    return pen;
}

static ALWAYS_INLINE uint32_t hyperlink_of(const htmlruns_text *text, const htmlruns_style *style)
{
    return text->storage->may_have_hyperlinks && style->link &&
                   text->links[style->link - 1].hyperlink.length
               ? style->link
               : 0;
}

static ALWAYS_INLINE char *end_markup(struct ansi_writer *writer, char *p)
{
    if (writer->is_styled)
        p = PUT(p, END_STYLES);
    if (writer->link)
        p = PUT(p, END_HYPERLINK);
    writer->is_styled = false;
    writer->link = 0;
    writer->pen = NULL;
    return p;
}

static ALWAYS_INLINE void write_ansi_piece(struct ansi_writer *writer, slice text,
                                           const htmlruns_style *style)
{
    const struct known_pen *pen = pen_of(writer, style);
    uint32_t link = hyperlink_of(writer->text, style);
    slice target = link ? writer->text->links[link - 1].hyperlink : padded_empty();
    char *p =
        sink_reserve(writer->out, text.length + target.length + LONGEST_PEN + 2 * HYPERLINK_MARKUP);
    if (link != writer->link) {
        p = end_markup(writer, p);
        if (link)
            p = PUT(copy_padded(PUT(format_decimal(PUT(p, "\x1b]8;id="), link), ";"), target),
                    "\x1b\\");
        writer->link = link;
    }
    if (pen != writer->pen) {
        memcpy(p, END_STYLES, sizeof END_STYLES);
        p += writer->is_styled ? sizeof END_STYLES - 1 : 0;
        memcpy(p, pen->sequences, LONGEST_PEN);
        p += pen->length;
        writer->pen = pen;
        writer->is_styled = pen->length;
    }
    sink_commit(writer->out, copy_padded(p, text));
}

static void end_ansi_line(struct ansi_writer *writer)
{
    sink_commit(writer->out,
                PUT(end_markup(writer, sink_reserve(writer->out, HYPERLINK_MARKUP)), "\n"));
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

static void write_ansi(sink *out, const htmlruns_text *text, const void *options)
{
    struct ansi_writer writer;
    writer.out = out;
    writer.text = text;
    writer.options = options;
    writer.link = 0;
    writer.is_styled = false;
    writer.pen = NULL;
    for (size_t i = 0; i < REMEMBERED_PENS; i++)
        writer.pens[i].kind = UINT32_MAX;
    charge_hyperlinks(out, text);
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_run *run = &text->runs[i];
        const char *p = text->utf8 + run->start, *end = text->utf8 + run->end;
        /* Only unstyled runs hold newlines, and only a theme can make those need escapes. */
        if (run->style.role || run->style.flags || !pen_of(&writer, &run->style)->length) {
            write_ansi_piece(&writer, slice_between(p, end), &run->style);
            continue;
        }
        for (const char *stop; p < end; p = stop + 1) {
            stop = scan_for(p, end, '\n');
            if (stop > p)
                write_ansi_piece(&writer, slice_between(p, stop), &run->style);
            if (stop < end)
                end_ansi_line(&writer);
        }
    }
    if (text->length)
        end_ansi_line(&writer);
}

htmlruns_status htmlruns_write_ansi(const htmlruns_text *laid_out,
                                    const htmlruns_ansi_options *options, htmlruns_output *output)
{
    PREFER_WIDE(write_ansi(laid_out, options, output));
    if (laid_out->storage && !laid_out->storage->is_laid_out)
        return HTMLRUNS_ERROR_ARGUMENT;
    return run_writer(write_ansi, laid_out, options, output);
}
