/* Documents through every stage, at any width and in every mode. */
#include "fuzz.h"
#include "support/soup.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    /* Byte 1 and the byte after it stand for a piece of soup, so that mutations make structure. */
    char html[LONGEST_SOUP];
    size_t length = 0;
    for (size_t i = 2; i < size && length < sizeof html / 2; i++) {
        const char *piece = data[i] == 1 && i + 1 < size ? soup_piece(data[++i]) : NULL;
        size_t piece_length = piece ? strlen(piece) : 1;
        memcpy(html + length, piece ? piece : (const char *)&data[i], piece_length);
        length += piece_length;
    }
    htmlruns_converter *converter = new_fuzz_converter();
    uint32_t choice = (uint32_t)data[0] << 8 | data[1];
    const char *broken = check_pipeline(converter, html, length, choice);
    if (broken)
        (void)fprintf(stderr, "choice %u: %.*s\n", choice, (int)length, html);
    require_unbroken(broken);
    htmlruns_converter_free(converter);
    return 0;
}
