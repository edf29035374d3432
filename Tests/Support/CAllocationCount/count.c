#include "CAllocationCount.h"
#include <stddef.h>

#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
long allocation_count(void) { return -1; }
#else
extern void *__libc_malloc(size_t size);
static __thread long count;

// A program's own malloc comes before the C library's, for the Swift runtime too.
void *malloc(size_t size) {
    count += 1;
    return __libc_malloc(size);
}

long allocation_count(void) { return count; }
#endif
