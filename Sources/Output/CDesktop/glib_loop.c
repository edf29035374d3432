// Serves GLib's default context from a main thread that sleeps elsewhere: another thread does only the waiting.
#include "CDesktop.h"
#include <glib.h>
#include <semaphore.h>

static sem_t may_wait;
static GPollFD *descriptors;
static int capacity, count, timeout;

static void *wait_for_ever(void *wake) {
    for (;;) {
        while (sem_wait(&may_wait) != 0) {}
        g_poll(descriptors, count, timeout);
        ((void (*)(void))wake)();
    }
}

void sheen_glib_start(void (*wake)(void)) {
    // Other threads wake a context only if it has an owner.
    if (!g_main_context_acquire(NULL)) return;
    sem_init(&may_wait, 0, 1);
    g_thread_unref(g_thread_new("glib", wait_for_ever, wake));
}

void sheen_glib_serve(void) {
    // A busy client must not keep frames from being drawn.
    for (int round = 0; round < 32 && g_main_context_iteration(NULL, FALSE); round++) {}
    int priority;
    g_main_context_prepare(NULL, &priority);
    GMainContext *context = g_main_context_default();
    while ((count = g_main_context_query(context, priority, &timeout, descriptors, capacity)) > capacity) {
        capacity = count;
        descriptors = g_renew(GPollFD, descriptors, capacity);
    }
    sem_post(&may_wait);
}

void sheen_glib_notice_work(void) { g_main_context_wakeup(NULL); }
