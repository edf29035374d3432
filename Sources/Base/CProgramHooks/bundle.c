// Swift cannot see Core Foundation on Linux, where the main bundle's information is a mutable dictionary.

#include "CProgramHooks.h"

#include <stddef.h>
#include <stdint.h>

extern void *CFBundleGetMainBundle(void);
extern void *CFBundleGetInfoDictionary(void *bundle);
extern const void *CFBundleGetIdentifier(void *bundle);
extern const void *CFStringCreateWithCString(const void *allocator, const char *text, uint32_t encoding);
extern long CFStringGetLength(const void *string);
extern void CFDictionarySetValue(void *dictionary, const void *key, const void *value);
extern void CFRelease(const void *object);
extern const void *const kCFBundleIdentifierKey;

void sheen_identify_main_bundle(const char *identifier) {
    const uint32_t utf8 = 0x08000100;
    void *bundle = CFBundleGetMainBundle();
    void *info = bundle ? CFBundleGetInfoDictionary(bundle) : NULL;
    if (!info) return;
    const void *declared = CFBundleGetIdentifier(bundle);
    if (declared && CFStringGetLength(declared) > 0) return;
    const void *value = CFStringCreateWithCString(NULL, identifier, utf8);
    CFDictionarySetValue(info, kCFBundleIdentifierKey, value);
    CFRelease(value);
}
