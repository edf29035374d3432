// SDL keeps the compositor's keymap to itself, so a second keyboard object asks for it again.
#include "CDesktop.h"
#include <fcntl.h>
#include <linux/kd.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

static struct wl_seat *seat;
static struct wl_keyboard *keyboard;
static struct xkb_keymap *keymap;
static uint32_t layout;

static void take_keymap(void *data, struct wl_keyboard *source, uint32_t format, int descriptor, uint32_t size) {
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (text == MAP_FAILED) return;
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    xkb_keymap_unref(keymap);
    keymap = xkb_keymap_new_from_buffer(context, text, strnlen(text, size), XKB_KEYMAP_FORMAT_TEXT_V1, 0);
    xkb_context_unref(context);
    munmap(text, size);
}

static void take_modifiers(void *data, struct wl_keyboard *source, uint32_t serial, uint32_t down, uint32_t latched,
                           uint32_t locked, uint32_t group) {
    layout = group;
}

static void ignore_enter(void *data, struct wl_keyboard *source, uint32_t serial, struct wl_surface *surface,
                         struct wl_array *keys) {}
static void ignore_leave(void *data, struct wl_keyboard *source, uint32_t serial, struct wl_surface *surface) {}
static void ignore_key(void *data, struct wl_keyboard *source, uint32_t serial, uint32_t time, uint32_t key,
                       uint32_t state) {}

static void take_capabilities(void *data, struct wl_seat *source, uint32_t capabilities) {
    static const struct wl_keyboard_listener listener =
        {take_keymap, ignore_enter, ignore_leave, ignore_key, take_modifiers};
    if (!keyboard == !(capabilities & WL_SEAT_CAPABILITY_KEYBOARD)) return;
    if (keyboard) wl_keyboard_destroy(keyboard);
    keyboard = keyboard ? NULL : wl_seat_get_keyboard(seat);
    if (keyboard) wl_keyboard_add_listener(keyboard, &listener, NULL);
}

static void take_global(void *data, struct wl_registry *registry, uint32_t name, const char *interface,
                        uint32_t version) {
    static const struct wl_seat_listener listener = {take_capabilities};
    if (seat || strcmp(interface, "wl_seat") != 0) return;
    seat = wl_registry_bind(registry, name, &wl_seat_interface, 1);
    wl_seat_add_listener(seat, &listener, NULL);
}

static void ignore_removal(void *data, struct wl_registry *registry, uint32_t name) {}

void sheen_keyboard_follow_wayland(void *display) {
    static const struct wl_registry_listener listener = {take_global, ignore_removal};
    wl_registry_add_listener(wl_display_get_registry(display), &listener, NULL);
}

uint32_t sheen_keyboard_wayland_symbol(uint32_t code, bool is_shifted) {
    const xkb_keysym_t *symbols;
    return keymap && xkb_keymap_key_get_syms_by_level(keymap, code, layout, is_shifted, &symbols) > 0 ? symbols[0] : 0;
}

uint32_t sheen_keyboard_code_point(uint32_t symbol) { return xkb_keysym_to_utf32(symbol); }

static int console = -1, console_mode;

void sheen_console_remember(void) {
    console = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (console >= 0 && ioctl(console, KDGKBMODE, &console_mode) != 0) {
        close(console);
        console = -1;
    }
}

void sheen_console_restore(void) {
    if (console >= 0) ioctl(console, KDSKBMODE, console_mode);
}
