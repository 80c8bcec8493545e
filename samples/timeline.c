/* A chat timeline. Usage: timeline timeline.txt, whose lines are a nick, a tab and HTML.
 * Click a mention, a spoiler or a link. Keys: / searches, p shows previews, j, k and space scroll,
 * q quits. */
#include "screen.h"

#include <stdlib.h>
#include <string.h>

/* Labels are numbered as they are added. A search hit has a look, but needs no name. */
enum { MENTION = 1 << 0, SPOILER = 1 << 1, HIT_LABEL = 2, HIT = 1 << HIT_LABEL };
enum { MOST_MESSAGES = 10000 };

static struct message {
    htmlruns_text nick, text, page;
    size_t first_line; /* in the whole timeline */
} messages[MOST_MESSAGES], *after_messages = messages;

static htmlruns_theme theme;
static htmlruns_layout_options layout;
static size_t top, line_count;
static char status[256];

static void load(const char *path)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    theme = *htmlruns_default_theme();
    theme.labels[HIT_LABEL].add = HTMLRUNS_REVERSE;
    if (htmlruns_add_label(converter, "mention", "a.mention") ||
        htmlruns_add_label(converter, "spoiler", "[data-mx-spoiler]") ||
        htmlruns_theme_set_label(&theme, converter, "mention=bold,no-underline,green") ||
        htmlruns_theme_set_label(&theme, converter, "spoiler=conceal"))
        errx(1, "%s", htmlruns_message(converter));
    FILE *file = fopen(path, "r");
    if (!file)
        err(1, "%s", path);
    char *line = NULL;
    for (size_t size;
         after_messages < messages + MOST_MESSAGES && getline(&line, &size, file) > 0;) {
        struct message *message = after_messages++;
        size_t tab = strcspn(line, "\t\n");
        /* A nick is a stranger's too. As plain text, it loses its control characters. */
        if (htmlruns_convert_plain(converter, line, tab, &message->nick) ||
            htmlruns_convert(converter, line + tab, strlen(line + tab), &message->text))
            errx(1, "%s: %s", path, htmlruns_message(converter));
        htmlruns_text_shrink(&message->nick);
        htmlruns_text_shrink(&message->text);
    }
    free(line);
    (void)fclose(file);
    htmlruns_converter_free(converter);
}

static void reflow(bool as_previews)
{
    layout = screen_layout();
    layout.concealed = theme.concealed;
    layout.max_lines = as_previews;
    line_count = 0;
    for (struct message *m = messages; m < after_messages; m++) {
        layout.first_indent = (unsigned)htmlruns_width(m->nick.utf8, m->nick.length, &layout) + 1;
        htmlruns_layout(&m->text, &layout, &m->page);
        htmlruns_text_shrink(&m->page);
        m->first_line = line_count;
        line_count += m->page.line_count;
    }
    top = top < line_count ? top : 0;
}

static struct message *message_on_line(size_t line)
{
    for (struct message *m = messages; m < after_messages; m++)
        if (line < m->first_line + m->page.line_count)
            return m;
    return NULL;
}

static void draw(void)
{
    erase();
    for (size_t line = top; line < line_count && line < top + (size_t)LINES - 1; line++) {
        const struct message *m = message_on_line(line);
        move((int)(line - top), 0);
        attrset(A_BOLD);
        if (line == m->first_line)
            printw("%s ", m->nick.utf8);
        draw_line(&m->page, line - m->first_line, &theme, 0);
    }
    draw_status(status);
}

static void search(void)
{
    char word[64] = "";
    draw_status("/");
    clrtoeol();
    echo();
    getnstr(word, sizeof word - 1);
    noecho();
    size_t hits = 0;
    for (struct message *m = messages; m < after_messages; m++) {
        htmlruns_restyle(&m->text, 0, m->text.length, &(htmlruns_change){.remove_labels = HIT});
        const char *found;
        for (size_t at = 0; *word && (found = strstr(m->text.utf8 + at, word));
             at += strlen(word)) {
            at = (size_t)(found - m->text.utf8);
            if (htmlruns_run_at(&m->text, at)->style.labels & SPOILER)
                continue;
            htmlruns_restyle(&m->text, at, at + strlen(word),
                             &(htmlruns_change){.add_labels = HIT});
            if (!hits++)
                top = m->first_line + htmlruns_position_of(&m->page, at, &layout).line;
        }
    }
    (void)snprintf(status, sizeof status, "%zu found", hits);
}

static void click(size_t line, size_t column)
{
    struct message *m = message_on_line(line);
    htmlruns_hit hit;
    *status = '\0';
    if (!m || !htmlruns_hit_test(&m->page, line - m->first_line, column, &layout, &hit))
        return;
    const htmlruns_run *run = htmlruns_run_at(&m->text, hit.source);
    const char *id =
        htmlruns_element_attribute(htmlruns_element_at(&m->text, hit.source, MENTION), "data-id");
    const htmlruns_element *spoiler = htmlruns_element_at(&m->text, hit.source, SPOILER);
    if (spoiler && run->style.labels & SPOILER)
        htmlruns_restyle(&m->text, spoiler->start, spoiler->end,
                         &(htmlruns_change){.remove_labels = SPOILER});
    else if (id)
        (void)snprintf(status, sizeof status, "user %s", id);
    else if (hit.link)
        (void)snprintf(status, sizeof status, "%s", m->page.links[hit.link - 1].href.data);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: timeline FILE");
    load(argv[1]);
    start_screen();
    mousemask(BUTTON1_PRESSED, NULL);
    mouseinterval(0);
    bool as_previews = false;
    for (int key = KEY_RESIZE; key != 'q' && key != ERR; key = getch()) {
        MEVENT mouse;
        top = scrolled(top, line_count, key);
        as_previews ^= key == 'p';
        if (key == '/')
            search();
        if (key == KEY_MOUSE && getmouse(&mouse) == OK && mouse.y < LINES - 1)
            click(top + (size_t)mouse.y, (size_t)mouse.x);
        if (key == 'p' || key == '/' || key == KEY_MOUSE || key == KEY_RESIZE)
            reflow(as_previews);
        draw();
    }
    endwin();
    return 0;
}
