// At the first suspension of an `async` main, Swift on Linux gives up the main thread, and the main run loop's timers
// never fire again. On Apple's systems the thread enters its run loop instead. This asks the runtime for the same.
// It is C because it has to happen before `main`, and Swift runs nothing then.

extern void (*swift_task_asyncMainDrainQueue_hook)(void) __attribute__((weak));
extern void CFRunLoopRun(void);

static void run_main_loop(void) {
    for (;;) CFRunLoopRun();
}

__attribute__((constructor)) static void keep_main_thread(void) {
    if (&swift_task_asyncMainDrainQueue_hook) swift_task_asyncMainDrainQueue_hook = run_main_loop;
}

// Nothing calls this module, so `sheen` asks the linker for it by this name.
const char sheen_link_CMainRunLoop = 0;
