/* A pager that draws laid-out runs with ncurses, and keeps its place when the window is resized.
 * Usage: pager FILE. Keys: j, k and space scroll, Tab steps through the links, q quits. */
#include "convert_file.h"

#include <curses.h>
#include <locale.h>

static htmlruns_text text, page;
static size_t top;        /* the first line on the screen */
static uint32_t selected; /* a link, or 0 */

static void reflow(void)
{
    uint32_t place = top < page.line_count ? page.lines[top].source : 0;
    htmlruns_layout_options options = {.width = (unsigned)COLS, .links = HTMLRUNS_LINKS_NONE};
    htmlruns_layout(&text, &options, &page); /* a page that is refused is empty */
    for (top = 0; top + 1 < page.line_count && page.lines[top].source < place &&
                  page.lines[top + 1].source <= place;)
        top++;
}

static attr_t attributes_for(const htmlruns_style *style)
{
    htmlruns_pen pen =
        htmlruns_pen_for(style, &(htmlruns_ansi_options){.colors = HTMLRUNS_COLORS_16});
    bool is_reversed = pen.flags & HTMLRUNS_REVERSE || (style->link && style->link == selected);
    return (pen.flags & HTMLRUNS_BOLD ? A_BOLD : 0) | (pen.flags & HTMLRUNS_ITALIC ? A_ITALIC : 0) |
           (pen.flags & HTMLRUNS_UNDERLINE ? A_UNDERLINE : 0) |
           (pen.flags & HTMLRUNS_DIM ? A_DIM : 0) | (is_reversed ? A_REVERSE : 0) |
           (pen.color ? COLOR_PAIR((pen.color & 15) + 1) : 0);
}

static void draw(void)
{
    erase();
    const htmlruns_run *run = page.runs;
    for (size_t i = top; i < page.line_count && i < top + (size_t)LINES - 1; i++) {
        move((int)(i - top), 0);
        for (uint32_t at = page.lines[i].start; at < page.lines[i].end; at = run->end) {
            while (run->end <= at)
                run++;
            attrset(attributes_for(&run->style));
            addnstr(page.utf8 + at,
                    (int)((run->end < page.lines[i].end ? run->end : page.lines[i].end) - at));
        }
    }
    attrset(A_REVERSE);
    mvaddstr(LINES - 1, 0, selected ? page.links[selected - 1].href.data : page.title.data);
}

/* Links are numbered in the order of the text. */
static void select_next_link(void)
{
    size_t i = 0, line = 0;
    while (i < page.run_count && page.runs[i].style.link <= selected)
        i++;
    selected = i < page.run_count ? page.runs[i].style.link : 0;
    while (selected && page.lines[line].end <= page.runs[i].start)
        line++;
    if (line < top || line >= top + (size_t)LINES - 1)
        top = line;
}

int main(int argc, char **argv)
{
    if (argc != 2 || !setlocale(LC_ALL, ""))
        errx(2, "usage: pager FILE, in a UTF-8 locale");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    text = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    keypad(initscr(), true);
    cbreak();
    noecho();
    curs_set(0);
    start_color();
    use_default_colors();
    for (short color = 0; color < 16; color++)
        init_pair((short)(color + 1), (short)(COLORS >= 16 ? color : color % 8), -1);
    for (int key = KEY_RESIZE; key != 'q' && key != ERR; key = getch()) {
        size_t step = key == ' ' ? (size_t)LINES - 1 : key == 'j' || key == KEY_DOWN;
        top += top + step < page.line_count ? step : 0;
        top -= top && (key == 'k' || key == KEY_UP);
        if (key == '\t')
            select_next_link();
        if (key == KEY_RESIZE)
            reflow();
        draw();
    }
    endwin();
    htmlruns_text_free(&page);
    htmlruns_text_free(&text);
    return 0;
}
