#include "painter.hpp"
#include "pixels.h"

namespace {

using pixels::image_of;
using pixels::Sprite;

const pixels::Kernels& fastest() {
    return *pixels::supported_kernels().back();
}

pixels::Painter painter(const gl_pixels_surface* target) {
    return {fastest(), *target};
}

pixels::Style style_of(uint32_t bits) {
    return {(bits & PIXELS_FLIP_HORIZONTAL) != 0, (bits & PIXELS_FLIP_VERTICAL) != 0,
            (bits & PIXELS_NEAREST) != 0};
}

}  // namespace

int32_t gl_pixels_sprite_words(int32_t width, int32_t height) {
    return Sprite::words(width, height);
}

void gl_pixels_sprite_from_image(uint32_t* sprite, int32_t width, int32_t height, const void* image,
                                 int32_t stride_bytes, int32_t premultiplied) {
    Sprite::from_image(fastest(), sprite, width, height, static_cast<const std::byte*>(image),
                       stride_bytes, premultiplied != 0);
}

void gl_pixels_sprite_from_sprite(uint32_t* sprite, int32_t width, int32_t height,
                                  const uint32_t* original) {
    Sprite::from_sprite(fastest(), sprite, width, height, Sprite(original));
}

void gl_pixels_fill(const gl_pixels_surface* target, int32_t x, int32_t y, int32_t width,
                    int32_t height, uint32_t color) {
    painter(target).fill({x, y, width, height}, color);
}

void gl_pixels_copy(const gl_pixels_surface* target, const gl_pixels_surface* source,
                    const gl_pixels_rect* part, int32_t x, int32_t y) {
    painter(target).copy(image_of(*source), *part, x, y);
}

void gl_pixels_read(const gl_pixels_surface* source, uint32_t* opaque) {
    fastest().make_opaque(opaque, source->pixels, source->width * source->height);
}

void gl_pixels_stretch(const gl_pixels_surface* target, const gl_pixels_surface* source,
                       const gl_pixels_rect* area, const gl_pixels_rect* clip, uint32_t style) {
    painter(target).stretch(image_of(*source), *area, *clip, style_of(style));
}

void gl_pixels_blend(const gl_pixels_surface* target, const gl_pixels_surface* source, int32_t x,
                     int32_t y, uint32_t tint) {
    painter(target).blend(image_of(*source), x, y, tint);
}

void gl_pixels_draw(const gl_pixels_surface* target, const uint32_t* sprite, int32_t x, int32_t y,
                    int32_t width, int32_t height, uint32_t tint, uint32_t style) {
    painter(target).draw(Sprite(sprite), {x, y, width, height}, tint, style_of(style));
}

void gl_pixels_draw_turned(const gl_pixels_surface* target, const uint32_t* sprite, float x,
                           float y, float degrees, float scale, uint32_t tint, uint32_t style) {
    painter(target).draw_turned(Sprite(sprite), {x, y, degrees, scale}, tint, style_of(style));
}

const char* gl_pixels_instruction_set() {
    return fastest().name;
}
