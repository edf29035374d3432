#include "CScanout.h"
#include <errno.h>
#include <gbm.h>
#include <poll.h>
#include <stdlib.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

struct SheenScanout {
    int device;
    uint32_t connector, controller;
    drmModeModeInfo mode;
    struct gbm_surface *surface;
    struct gbm_bo *shown;
};

// The controller that drives a connector now, or else the first that can.
static uint32_t find_controller(int device, const drmModeRes *resources, const drmModeConnector *connector) {
    drmModeEncoder *current = drmModeGetEncoder(device, connector->encoder_id);
    uint32_t found = current ? current->crtc_id : 0;
    drmModeFreeEncoder(current);
    for (int index = 0; index < connector->count_encoders && !found; index++) {
        drmModeEncoder *encoder = drmModeGetEncoder(device, connector->encoders[index]);
        if (encoder && encoder->possible_crtcs) found = resources->crtcs[__builtin_ctz(encoder->possible_crtcs)];
        drmModeFreeEncoder(encoder);
    }
    return found;
}

static void find_screen(SheenScanout *scanout, int width, int height) {
    drmModeRes *resources = drmModeGetResources(scanout->device);
    for (int index = 0; resources && index < resources->count_connectors && !scanout->controller; index++) {
        drmModeConnector *connector = drmModeGetConnector(scanout->device, resources->connectors[index]);
        const int mode_count = connector && connector->connection == DRM_MODE_CONNECTED ? connector->count_modes : 0;
        // The kernel lists the preferred mode first.
        for (int mode = 0; mode < mode_count && !scanout->controller; mode++) {
            if (connector->modes[mode].hdisplay != width || connector->modes[mode].vdisplay != height) continue;
            scanout->connector = connector->connector_id;
            scanout->mode = connector->modes[mode];
            scanout->controller = find_controller(scanout->device, resources, connector);
        }
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
}

SheenScanout *sheen_scanout_open(void *gbm_device, int width, int height) {
    SheenScanout *scanout = calloc(1, sizeof *scanout);
    scanout->device = gbm_device_get_fd(gbm_device);
    find_screen(scanout, width, height);
    const uint32_t uses = GBM_BO_USE_SCANOUT | GBM_BO_USE_RENDERING;
    if (scanout->controller) scanout->surface = gbm_surface_create(gbm_device, width, height, SheenScanoutFormat, uses);
    if (scanout->surface) return scanout;
    free(scanout);
    return NULL;
}

void *sheen_scanout_surface(SheenScanout *scanout) { return scanout->surface; }

static void remove_framebuffer(struct gbm_bo *buffer, void *id) {
    drmModeRmFB(gbm_device_get_fd(gbm_bo_get_device(buffer)), (uintptr_t)id);
}

// A surface goes round a few buffers, each of which keeps its framebuffer.
static uint32_t framebuffer_of(struct gbm_bo *buffer, int device) {
    uint32_t id = (uintptr_t)gbm_bo_get_user_data(buffer);
    if (id) return id;
    const uint32_t handles[4] = {gbm_bo_get_handle(buffer).u32};
    const uint32_t strides[4] = {gbm_bo_get_stride(buffer)}, offsets[4] = {0};
    if (drmModeAddFB2(device, gbm_bo_get_width(buffer), gbm_bo_get_height(buffer), SheenScanoutFormat, handles, strides,
                      offsets, &id, 0) == 0) {
        gbm_bo_set_user_data(buffer, (void *)(uintptr_t)id, remove_framebuffer);
    }
    return id;
}

static bool flip_page(SheenScanout *scanout, uint32_t framebuffer) {
    if (drmModePageFlip(scanout->device, scanout->controller, framebuffer, DRM_MODE_PAGE_FLIP_EVENT, NULL) != 0) {
        return false;
    }
    struct pollfd event = {scanout->device, POLLIN};
    while (poll(&event, 1, 1000) < 0 && errno == EINTR) {}
    if (event.revents & POLLIN) drmHandleEvent(scanout->device, &(drmEventContext){.version = 2});
    return true;
}

bool sheen_scanout_flip(SheenScanout *scanout) {
    struct gbm_bo *buffer = gbm_surface_lock_front_buffer(scanout->surface);
    if (!buffer) return false;
    const uint32_t framebuffer = framebuffer_of(buffer, scanout->device);
    // The first frame sets the mode, and so does one that follows another window's.
    const bool is_shown = framebuffer && ((scanout->shown && flip_page(scanout, framebuffer)) ||
        drmModeSetCrtc(scanout->device, scanout->controller, framebuffer, 0, 0, &scanout->connector, 1,
                       &scanout->mode) == 0);
    struct gbm_bo *spare = is_shown ? scanout->shown : buffer;
    if (spare) gbm_surface_release_buffer(scanout->surface, spare);
    if (is_shown) scanout->shown = buffer;
    return is_shown;
}

void sheen_scanout_close(SheenScanout *scanout) {
    gbm_surface_destroy(scanout->surface);
    free(scanout);
}
