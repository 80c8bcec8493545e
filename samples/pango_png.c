/* Runs as a Pango attribute list, drawn to a PNG. Pango counts bytes too, so the offsets carry
 * over. Usage: pango_png FILE OUT.png */
#include "convert_file.h"

#include <pango/pangocairo.h>

enum { WIDTH = 640, MARGIN = 16 };

#define CHANNELS(color)                                                            \
    (guint16)(((color) >> 16 & 255) * 257), (guint16)(((color) >> 8 & 255) * 257), \
        (guint16)(((color)&255) * 257)

static void add(PangoAttrList *list, uint32_t start, uint32_t end, PangoAttribute *attribute)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static void add_run(PangoAttrList *list, const htmlruns_run *run)
{
    unsigned flags = run->style.flags;
    htmlruns_color color = run->style.color ? run->style.color : run->style.link ? 0x0000ee : 0;
    htmlruns_color background = flags & HTMLRUNS_MARK ? 0xffff00 : run->style.background;
    add(list, run->start, run->end,
        pango_attr_weight_new(flags & HTMLRUNS_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    add(list, run->start, run->end,
        pango_attr_style_new(flags & HTMLRUNS_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
    add(list, run->start, run->end,
        pango_attr_underline_new(flags & HTMLRUNS_UNDERLINE ? PANGO_UNDERLINE_SINGLE
                                                            : PANGO_UNDERLINE_NONE));
    add(list, run->start, run->end, pango_attr_strikethrough_new((flags & HTMLRUNS_STRIKE) != 0));
    add(list, run->start, run->end,
        pango_attr_family_new(flags & HTMLRUNS_CODE ? "monospace" : "sans"));
    add(list, run->start, run->end, pango_attr_foreground_new(CHANNELS(color)));
    if (background)
        add(list, run->start, run->end, pango_attr_background_new(CHANNELS(background)));
    if (flags & (HTMLRUNS_SUP | HTMLRUNS_SUB))
        add(list, run->start, run->end,
            pango_attr_rise_new((flags & HTMLRUNS_SUP ? 4 : -3) * PANGO_SCALE));
}

int main(int argc, char **argv)
{
    if (argc != 3)
        errx(2, "usage: pango_png FILE OUT.png");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    PangoAttrList *list = pango_attr_list_new();
    for (size_t i = 0; i < text.run_count; i++)
        add_run(list, &text.runs[i]);
    for (size_t i = 0; i < text.block_count; i++)
        if (text.blocks[i].kind == HTMLRUNS_HEADING)
            add(list, text.blocks[i].start, text.blocks[i].end,
                pango_attr_scale_new(1 + 0.8 / text.blocks[i].level));

    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *layout = pango_layout_new(context);
    int height;
    pango_layout_set_text(layout, text.utf8, (int)text.length);
    pango_layout_set_attributes(layout, list);
    pango_layout_set_width(layout, (WIDTH - 2 * MARGIN) * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);

    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, height + 2 * MARGIN);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_move_to(cairo, MARGIN, MARGIN);
    pango_cairo_show_layout(cairo, layout);
    if (cairo_surface_write_to_png(surface, argv[2]))
        errx(1, "cannot write %s", argv[2]);

    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    g_object_unref(layout);
    g_object_unref(context);
    pango_attr_list_unref(list);
    htmlruns_text_free(&text);
    return 0;
}
