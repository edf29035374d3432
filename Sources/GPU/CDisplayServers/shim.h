#include <linux/memfd.h>
#include <wayland-egl-core.h>
#include <xcb/shm.h>
#include <xcb/xcb.h>

// The C library declares this only for programs that ask for GNU's extensions.
int memfd_create(const char *name, unsigned int flags);

static inline int sheen_memory_file(void) { return memfd_create("sheen-frame", MFD_CLOEXEC); }
