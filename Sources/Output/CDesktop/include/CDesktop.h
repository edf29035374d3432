// The parts of a desktop that SDL does not reach. Every call and every callback but `wake` is on the main thread.
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

// It ends with NULL.
typedef const char *_Nullable const *SheenStringList;

// MARK: GLib's default context

// Has `wake` called, on another thread, whenever the context has work. The main thread then calls `sheen_glib_serve`.
void sheen_glib_start(void (*wake)(void));
void sheen_glib_serve(void);
// Needed after work has been added from the main thread, outside `sheen_glib_serve`.
void sheen_glib_notice_work(void);

// MARK: The session bus

bool sheen_bus_connect(void);
// Calls back if the session has an accessibility bus.
void sheen_bus_find_accessibility(void (*found)(void));
// Hands URIs to the running program that has this identifier, and returns whether there is one.
bool sheen_bus_forward(const char *identifier, SheenStringList _Nonnull uris);
void sheen_bus_listen(const char *identifier, void (*open)(SheenStringList _Nonnull uris));

typedef struct {
    const char *parent, *title;
    const char *_Nullable confirmation, *_Nullable folder;
    // The name to suggest for a file that is saved; NULL to open files.
    const char *_Nullable name;
    bool allows_several, wants_folder;
    // MIME types and shell patterns, of which a file has to match one if there are any.
    SheenStringList _Nonnull patterns;
} SheenFileRequest;

// `finish` gets no URIs if the user cancels, and NULL if there is no portal.
void sheen_bus_choose_files(SheenFileRequest request, void *context,
                            void (*finish)(void *context, SheenStringList _Nullable uris));

// MARK: The keyboard

void sheen_keyboard_follow_wayland(void *display);
// The keysym of an X11 key code in the compositor's layout, or 0.
uint32_t sheen_keyboard_wayland_symbol(uint32_t code, bool is_shifted);
uint32_t sheen_keyboard_code_point(uint32_t symbol);

// SDL turns the console's keyboard off, and turns it on again only if it is shut down.
void sheen_console_remember(void);
void sheen_console_restore(void);

#pragma clang assume_nonnull end
