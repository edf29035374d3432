#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl32.h>
#include <GLES2/gl2ext.h>
#include <malloc.h>

// Turns RGBA pixels into BGRA, or back. Every frame that the CPU draws passes through here, and C's vectors, unlike
// Swift's, are fast in a debug build too.
static inline void sheen_swap_red_and_blue(void *pixels, size_t count) {
    typedef GLuint Run __attribute__((vector_size(64), aligned(1)));
    Run *run = pixels;
    for (; count >= 16; count -= 16, run++) {
        Run outer = *run & 0x00FF00FF;
        *run = (*run ^ outer) | outer << 16 | outer >> 16;
    }
    for (GLubyte *pixel = (GLubyte *)run; count > 0; count--, pixel += 4) {
        GLubyte first = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = first;
    }
}
