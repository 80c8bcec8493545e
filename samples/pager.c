/* A pager that draws laid-out runs with ncurses, and keeps its place when the window is resized.
 * Usage: pager FILE. Keys: j, k and space scroll, Tab steps through the links, q quits. */
#include "convert_file.h"
#include "screen.h"

static htmlruns_text text, page;
static size_t top;        /* the first line on the screen */
static uint32_t selected; /* a link, or 0 */

static void reflow(void)
{
    uint32_t place = top < page.line_count ? page.lines[top].source : 0;
    htmlruns_layout_options options = screen_layout();
    htmlruns_layout(&text, &options, &page); /* a page that is refused is empty */
    top = place ? htmlruns_position_of(&page, place, &options).line : 0;
}

static void draw(void)
{
    erase();
    for (size_t i = top; i < page.line_count && i < top + (size_t)LINES - 1; i++) {
        move((int)(i - top), 0);
        draw_line(&page, i, NULL, selected);
    }
    draw_status(selected ? page.links[selected - 1].href.data : page.title.data);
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
    if (argc != 2)
        errx(2, "usage: pager FILE");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    text = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    start_screen();
    for (int key = KEY_RESIZE; key != 'q' && key != ERR; key = getch()) {
        top = scrolled(top, page.line_count, key);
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
