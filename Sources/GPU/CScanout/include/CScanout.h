// Shows the frames of an EGL surface on a screen, through the kernel's mode setting and with no compositor.
#include <stdbool.h>

typedef struct SheenScanout SheenScanout;

// GBM's name for the pixels that every display controller takes.
enum { SheenScanoutFormat = 0x34325258 };

// Takes the first connected screen that has a mode of this size. The descriptor has to be the device's master.
SheenScanout *sheen_scanout_open(void *gbm_device, int width, int height);
// The native window for EGL.
void *sheen_scanout_surface(SheenScanout *scanout);
// Shows the frame that EGL has just swapped, and waits until it is on the screen. A failure sets errno.
bool sheen_scanout_flip(SheenScanout *scanout);
// After the EGL surface has been destroyed.
void sheen_scanout_close(SheenScanout *scanout);
