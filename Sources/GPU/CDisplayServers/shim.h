#include <sys/shm.h>
#include <wayland-egl-core.h>
#include <xcb/shm.h>
#include <xcb/xcb.h>
