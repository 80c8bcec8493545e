/* A mail viewer that folds quoted mail, and shows attached PNGs with the kitty graphics protocol.
 * Usage: mail_viewer reply.html, where the part that "cid:NAME" means is the file NAME beside it.
 * Keys: f folds and unfolds, j, k and space scroll, q quits. Under tmux, set allow-passthrough on.
 */
#include "convert_file.h"
#include "screen.h"

#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16, USUAL_PIXELS = 160, MOST_ROWS = 12 };

static htmlruns_text text, page;
static const char *folder;
static size_t top;

/* NULL unless the mail came with the image. Nothing is fetched, and no other folder is read. */
static const char *part_for(const htmlruns_image *image)
{
    static char path[PATH_MAX];
    const char *source = image->src.data;
    bool is_part = strncmp(source, "cid:", 4) == 0 && !strchr(source, '/') &&
                   snprintf(path, sizeof path, "%s/%s", folder, source + 4) < PATH_MAX;
    return is_part && access(path, R_OK) == 0 ? path : NULL;
}

static htmlruns_cells box_for(void *context, const htmlruns_image *image, unsigned most_columns)
{
    (void)context;
    if (!part_for(image))
        return (htmlruns_cells){0};
    double columns = (double)(image->width ? image->width : USUAL_PIXELS) / CELL_WIDTH,
           rows = (double)(image->height ? image->height : USUAL_PIXELS) / CELL_HEIGHT,
           scale = columns > most_columns ? most_columns / columns : 1;
    scale = rows * scale > MOST_ROWS ? MOST_ROWS / rows : scale;
    return (htmlruns_cells){(unsigned)(columns * scale + 0.99), (unsigned)(rows * scale + 0.99)};
}

static void print_base64(const char *string)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0, length = strlen(string); at < length; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < length ? (unsigned char)string[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putchar(at + i <= length ? digits[bits >> (18 - 6 * i) & 63] : '=');
    }
}

/* Sends one command at a cell. tmux hands on what is in its own envelope, with each ESC doubled. */
static void send_graphics(size_t row, size_t column, const char *keys, const char *payload)
{
    bool in_tmux = getenv("TMUX");
    const char *esc = in_tmux ? "\033\033" : "\033";
    printf("%s%s7%s[%zu;%zuH%s_G%s,q=2;", in_tmux ? "\033Ptmux;" : "", esc, esc, row + 1,
           column + 1, esc, keys);
    print_base64(payload);
    printf("%s\\%s8%s", esc, esc, in_tmux ? "\033\\" : "");
    (void)fflush(stdout);
}

static void draw(bool is_folded)
{
    size_t bottom = top + (size_t)LINES - 1;
    erase();
    for (size_t i = top; i < page.line_count && i < bottom; i++) {
        move((int)(i - top), 0);
        draw_line(&page, i, NULL, 0);
    }
    draw_status(is_folded ? "f: unfold  q: quit" : "f: fold  q: quit");
    refresh();
    send_graphics(0, 0, "a=d", "");
    for (size_t i = 0; i < page.box_count; i++) {
        const htmlruns_box *box = &page.boxes[i];
        const char *path = part_for(&text.image_details[box->image]);
        char keys[64];
        (void)snprintf(keys, sizeof keys, "a=T,f=100,t=f,C=1,c=%u,r=%u", box->columns, box->rows);
        if (path && box->line >= top && box->line + box->rows <= bottom)
            send_graphics(box->line - top, box->column, keys, path);
    }
}

int main(int argc, char **argv)
{
    static char path[PATH_MAX];
    if (argc != 2)
        errx(2, "usage: mail_viewer FILE");
    if (!realpath(argv[1], path))
        err(1, "%s", argv[1]);
    folder = dirname(path);
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text whole = convert_file(converter, argv[1]);
    htmlruns_set_quotes(converter, HTMLRUNS_QUOTES_FOLD);
    htmlruns_text folded = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    start_screen();
    refresh();
    napms(100); /* tmux drops graphics until it has redrawn a new screen */
    bool is_folded = true;
    for (int key = KEY_RESIZE; key != 'q' && key != ERR; key = getch()) {
        is_folded ^= key == 'f';
        if (key == 'f' || key == KEY_RESIZE) {
            htmlruns_layout_options options = screen_layout();
            options.links = HTMLRUNS_LINKS_FOOTNOTE;
            options.image_box = box_for;
            text = is_folded ? folded : whole;
            htmlruns_layout(&text, &options, &page);
        }
        top = scrolled(top < page.line_count ? top : 0, page.line_count, key);
        draw(is_folded);
    }
    send_graphics(0, 0, "a=d", "");
    endwin();
    htmlruns_text_free(&page);
    htmlruns_text_free(&folded);
    htmlruns_text_free(&whole);
    return 0;
}
