/* AddressSanitizer sees the bounds and the lifetime of what comes from an arena. */
#include "base/arena.h"
#include "support/examples.h"

#include <sanitizer/asan_interface.h>

static void overruns_and_stale_strings_are_poisoned(void **state)
{
    (void)state;
    struct heap *heap = heap_new_owner(NULL, sizeof *heap, 0);
    struct arena arena = {0};
    arena_reset(&arena, heap);
    char *room = arena_reserve(&arena, 200);
    assert_null(__asan_region_is_poisoned(room, 201 + PADDING));
    assert_true(__asan_address_is_poisoned(room + 201 + PADDING + 8));

    slice first = arena_commit(&arena, room + 5), second = arena_copy(&arena, SLICE("second"));
    assert_true(__asan_address_is_poisoned(slice_end(first) + 1 + PADDING + 8));
    assert_null(__asan_region_is_poisoned((char *)second.data, second.length + 1 + PADDING));

    arena_reset(&arena, heap);
    assert_true(__asan_address_is_poisoned(second.data));
    heap_free_owner(heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(overruns_and_stale_strings_are_poisoned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
