#include <lcms2.h>

// Swift cannot import the macros that name pixel layouts.
static const cmsUInt32Number cmsLayoutRGBA8 = TYPE_RGBA_8;
// The first of four bytes is the level.
static const cmsUInt32Number cmsLayoutGreyInRGBA8 = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
