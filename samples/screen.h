/* What the ncurses samples share: drawing laid-out lines, as wide as ncurses takes them to be. */
#ifndef SAMPLES_SCREEN_H
#define SAMPLES_SCREEN_H

#include <curses.h>
#include <err.h>
#include <htmlruns.h>
#include <locale.h>
#include <wchar.h>

static inline void start_screen(void)
{
    if (!setlocale(LC_ALL, ""))
        errx(2, "this needs a UTF-8 locale");
    keypad(initscr(), true);
    cbreak();
    noecho();
    curs_set(0);
    start_color();
    use_default_colors();
    for (short color = 0; color < 16; color++)
        init_pair((short)(color + 1), (short)(COLORS >= 16 ? color : color % 8), -1);
}

/* ncurses adds up the characters of a cluster, and gives one that it does not know a column. */
static inline unsigned measure_as_ncurses(void *context, const char *cluster, size_t length)
{
    (void)context;
    unsigned columns = 0;
    mbstate_t state = {0};
    wchar_t c;
    for (size_t at = 0, size; at < length; at += size) {
        size = mbrtowc(&c, cluster + at, length - at, &state);
        if (size > length)
            return columns + (unsigned)(length - at);
        columns += wcwidth(c) < 0 ? 1 : (unsigned)wcwidth(c);
    }
    return columns;
}

/* With these, no line is wider than the screen. */
static inline htmlruns_layout_options screen_layout(void)
{
    return (htmlruns_layout_options){.width = (unsigned)COLS,
                                     .links = HTMLRUNS_LINKS_NONE,
                                     .overflow = HTMLRUNS_OVERFLOW_BREAK,
                                     .measure = measure_as_ncurses};
}

static inline attr_t attributes_for(const htmlruns_style *style, const htmlruns_theme *theme)
{
    htmlruns_pen pen = htmlruns_pen_for(
        style, &(htmlruns_ansi_options){.colors = HTMLRUNS_COLORS_16, .theme = theme});
    return (pen.flags & HTMLRUNS_BOLD ? A_BOLD : 0) | (pen.flags & HTMLRUNS_ITALIC ? A_ITALIC : 0) |
           (pen.flags & HTMLRUNS_UNDERLINE ? A_UNDERLINE : 0) |
           (pen.flags & HTMLRUNS_DIM ? A_DIM : 0) | (pen.flags & HTMLRUNS_REVERSE ? A_REVERSE : 0) |
           (pen.color ? COLOR_PAIR((pen.color & 15) + 1) : 0);
}

/* Draws at the cursor. `selected` is a link to show in reverse, or 0. The theme may be NULL. */
static inline void draw_line(const htmlruns_text *page, size_t index, const htmlruns_theme *theme,
                             uint32_t selected)
{
    const htmlruns_line *line = &page->lines[index];
    for (uint32_t at = line->start, end; at < line->end; at = end) {
        const htmlruns_run *run = htmlruns_run_at(page, at);
        end = run->end < line->end ? run->end : line->end;
        attrset(attributes_for(&run->style, theme) |
                (selected && run->style.link == selected ? A_REVERSE : 0));
        addnstr(page->utf8 + at, (int)(end - at));
    }
}

static inline void draw_status(const char *status)
{
    attrset(A_REVERSE);
    mvaddstr(LINES - 1, 0, status);
}

/* The first line on the screen, after j, k, an arrow or space. */
static inline size_t scrolled(size_t top, size_t line_count, int key)
{
    size_t step = key == ' ' ? (size_t)LINES - 1 : key == 'j' || key == KEY_DOWN;
    top += top + step < line_count ? step : 0;
    return top - (top && (key == 'k' || key == KEY_UP));
}

#endif
