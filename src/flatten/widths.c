/* Widths in pixels and in percent, on a screen of 800 pixels. */
#include "flatten/widths.h"

enum { SCREEN_PIXELS = 100 * PIXELS_PER_PERCENT, MOST_ANCESTORS = 16 };

extent width_attribute(struct document *document, uint32_t element)
{
    const struct value *value = value_at(document, element);
    if (value->tag != TAG_TABLE && value->tag != TAG_TD && value->tag != TAG_TH &&
        value->tag != TAG_IMG)
        return EXTENT_AUTO;
    slice text = slice_trim(find_attribute_value(document, value->attributes, ATTR_WIDTH));
    int32_t number;
    if (!slice_to_integer(text, &number) || number <= 0)
        return EXTENT_AUTO;
    return (extent)((slice_end(text)[-1] == '%' ? EXTENT_PERCENT : EXTENT_PIXELS) |
                    MIN(number, LARGEST_EXTENT));
}

static uint32_t pixels_within(extent size, uint32_t outer)
{
    uint32_t number = size & LARGEST_EXTENT;
    return size & EXTENT_PERCENT ? number * outer / 100 : number;
}

static extent declared_width(struct walk *walk, const struct frame *frame)
{
    return frame->computed.style.width ? frame->computed.style.width
                                       : width_attribute(walk->document, frame->element);
}

static uint32_t limited(const struct frame *frame, uint32_t pixels, uint32_t outer)
{
    extent most = frame->computed.style.max_width;
    return most ? MIN(pixels, pixels_within(most, outer)) : pixels;
}

static uint32_t container_pixels(struct walk *walk, const struct frame *frame)
{
    uint32_t pixels = SCREEN_PIXELS;
    spend(walk->document->heap->guard, MOST_ANCESTORS * (size_t)COST_SELECTOR_STEP);
    for (const struct frame *outer = frame - MIN(frame - walk->frames.items - 1, MOST_ANCESTORS);
         outer < frame; outer++) {
        extent width = outer->computed.style.display == DISPLAY_INLINE
                           ? EXTENT_AUTO
                           : declared_width(walk, outer);
        pixels = limited(outer, width ? pixels_within(width, pixels) : pixels, pixels);
        pixels = MAX(1, MIN(pixels, LARGEST_EXTENT));
    }
    return pixels;
}

uint32_t share_of_width(struct walk *walk, const struct frame *frame, bool is_flex_item)
{
    const struct style *style = &frame->computed.style;
    extent width =
        is_flex_item && style->flex_basis ? style->flex_basis : declared_width(walk, frame);
    if (!width)
        return 0;
    bool has_pixels = (width | style->max_width) & EXTENT_PIXELS;
    uint32_t outer = has_pixels ? container_pixels(walk, frame) : WHOLE_WIDTH;
    return MIN(limited(frame, pixels_within(width, outer), outer), outer) * WHOLE_WIDTH / outer;
}
