// Where the Swift runtime and Foundation are linked statically, their constructors run after the program's own. So what
// needs them waits until the C library calls `main`.

#define _GNU_SOURCE
#include "CProgramHooks.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef int Main(int, char **, char **);
typedef int Start(Main *, int, char **, void *, void *, void *, void *);

enum { handler_limit = 8 };
static void (*handlers[handler_limit])(void);
static int handler_count;
static Main *pending_main;

void sheen_before_main(void (*handler)(void)) {
    // The constructor of a shared library runs when all that it links is ready.
    if (!pending_main) return handler();
    if (handler_count == handler_limit) abort();
    handlers[handler_count++] = handler;
}

static int call_main(int count, char **arguments, char **environment) {
    Main *main = pending_main;
    pending_main = NULL;
    for (int index = 0; index < handler_count; index++) handlers[index]();
    return main(count, arguments, environment);
}

int __libc_start_main(Main *main, int count, char **arguments, void *init, void *fini, void *rtld_fini, void *stack) {
    pending_main = main;
    Start *start = (Start *)dlsym(RTLD_NEXT, "__libc_start_main");
    return start(call_main, count, arguments, init, fini, rtld_fini, stack);
}
