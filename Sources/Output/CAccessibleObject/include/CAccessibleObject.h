// ATK objects for an owner that knows nothing of GObject. All calls, in both directions, are on the main thread.
// Roles, states and relations go by ATK's names. A setter tells clients only what differs. Offsets count code points.
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct SheenAccessible SheenAccessible;
typedef const char *_Nullable const *SheenStrings;

enum { SheenHasValue = 1, SheenHasText = 2, SheenHasEditing = 4, SheenHasSelection = 8, SheenIsWindow = 16 };

typedef struct {
    int x, y, width, height;
} SheenRect;

typedef struct {
    int start, end;
} SheenSpan;

typedef enum __attribute__((enum_extensibility(closed))) {
    SheenUnitCharacter, SheenUnitWord, SheenUnitLine, SheenUnitParagraph
} SheenUnit;

typedef enum __attribute__((enum_extensibility(closed))) {
    SheenVerbAct, SheenVerbFocus, SheenVerbReveal, SheenVerbSetValue, SheenVerbChooseChild,
    SheenVerbSelect, SheenVerbReplace, SheenVerbCopy, SheenVerbCut, SheenVerbPaste
} SheenVerb;

typedef struct {
    SheenVerb verb;
    // A range of text. The number of an action or of a child is its start.
    SheenSpan span;
    const char *_Nullable text;
    double value;
} SheenRequest;

typedef struct {
    int (*child_count)(void *owner);
    SheenAccessible *_Nullable (*_Nonnull child)(void *owner, int index);
    int (*index_in_parent)(void *owner);
    // The object at a place in a relation, or among the selected children for "selected".
    SheenAccessible *_Nullable (*_Nonnull related)(void *owner, const char *relation, int index);
    SheenAccessible *_Nullable (*_Nonnull child_at)(void *owner, int x, int y, bool on_screen);
    // Of a character, or with a negative offset of the whole object.
    SheenRect (*bounds)(void *owner, int offset, bool on_screen);
    int (*offset_at)(void *owner, int x, int y, bool on_screen);
    SheenSpan (*unit_at)(void *owner, int offset, SheenUnit unit);
    bool (*perform)(void *owner, SheenRequest request);
    // The first client has come, or the last has gone.
    void (*listening_did_change)(bool is_listening);
} SheenAccessibleDelegate;

// Puts the program on the accessibility bus. GLib's default context has to be served from then on.
bool sheen_accessibility_start(SheenAccessible *root, SheenAccessibleDelegate delegate);
// Returns whether a screen reader has taken the key for itself.
bool sheen_accessibility_offer_key(bool is_down, uint32_t keysym, uint16_t keycode, uint32_t modifiers,
                                   const char *text);

SheenAccessible *sheen_accessible_new(void *owner, int interfaces, SheenAccessible *_Nullable parent);
// Clients that still hold the object find it defunct.
void sheen_accessible_release(SheenAccessible *object);

void sheen_accessible_set_basics(SheenAccessible *object, const char *role, const char *name, const char *description,
                                 const char *identifier);
void sheen_accessible_set_states(SheenAccessible *object, SheenStrings _Nonnull states);
// Names and values alternate.
void sheen_accessible_set_attributes(SheenAccessible *object, SheenStrings _Nonnull attributes);
void sheen_accessible_set_actions(SheenAccessible *object, SheenStrings _Nonnull names);
void sheen_accessible_set_value(SheenAccessible *object, double value, double lower, double upper, double step,
                                const char *text);
void sheen_accessible_set_text(SheenAccessible *object, const char *text, int anchor, int caret);
// Until this is called, the setters tell no one.
void sheen_accessible_publish(SheenAccessible *object);
void sheen_accessible_child_did_change(SheenAccessible *parent, SheenAccessible *child, int index, bool is_added);

#pragma clang assume_nonnull end
