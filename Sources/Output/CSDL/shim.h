// The processor's intrinsics are of no use here, and are slow to import.
#define SDL_DISABLE_IMMINTRIN_H
#define SDL_DISABLE_ARM_NEON_H
#include <SDL2/SDL.h>
#include <SDL2/SDL_syswm.h>
#include <X11/XKBlib.h>
#include <wayland-client.h>

// The desktop's settings, through GIO's stable ABI. Its own header needs flags that SwiftPM warns about.
struct _GSettings;
struct _GSettingsSchema;
struct _GSettingsSchemaSource;
struct _GSettingsSchemaSource *g_settings_schema_source_get_default(void);
struct _GSettingsSchema *g_settings_schema_source_lookup(struct _GSettingsSchemaSource *source, const char *id,
                                                         int recursive);
int g_settings_schema_has_key(struct _GSettingsSchema *schema, const char *key);
struct _GSettings *g_settings_new(const char *id);
char *g_settings_get_string(struct _GSettings *settings, const char *key);
int g_settings_get_boolean(struct _GSettings *settings, const char *key);
double g_settings_get_double(struct _GSettings *settings, const char *key);
