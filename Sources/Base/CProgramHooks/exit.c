// Handlers of `atexit` run last in, first out, and libraries add theirs at any time. To be first, one has to be `exit`.

#define _GNU_SOURCE
#include "CProgramHooks.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

struct entry {
    void (*handler)(void);
    // A forked child has the list, but not the threads that its handlers wait for.
    pid_t process;
    struct entry *next;
};

static _Atomic(struct entry *) entries;

static void run_handlers(void) {
    for (struct entry *entry = atomic_exchange(&entries, NULL); entry; entry = entry->next) {
        if (entry->process == getpid()) entry->handler();
    }
}

void sheen_before_exit(void (*handler)(void)) {
    struct entry *entry = malloc(sizeof *entry);
    if (!entry) abort();
    *entry = (struct entry){handler, getpid(), entries};
    while (!atomic_compare_exchange_weak(&entries, &entry->next, entry)) {}
    // A return from `main` reaches the C library's `exit` directly.
    atexit(run_handlers);
}

void exit(int status) {
    run_handlers();
    void (*real)(int) = (void (*)(int))dlsym(RTLD_NEXT, "exit");
    if (real) real(status);
    _exit(status);
}
