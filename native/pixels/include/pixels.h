/* The pixel work behind QuaTD.Loop's Canvas and Sprite. gameloop.dll exports it for that package
 * alone: it is not installed, and may change with any version.
 *
 * A pixel is 0xAARRGGBB. A colour or a tint has straight alpha. Whatever lies outside a surface is
 * left out, for any coordinates. Every function is cdecl, allocates nothing, keeps no pointer, and
 * may be called from any thread. It cannot fail: the caller checks the limits given here. */
#ifndef PIXELS_H
#define PIXELS_H

#include <stdint.h>

#if defined(_WIN32) && defined(GAMELOOP_BUILDING)
#define PIXELS_API __declspec(dllexport)
#else
#define PIXELS_API
#endif
#ifdef _WIN32
#define PIXELS_CALL __cdecl
#else
#define PIXELS_CALL
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Rows without gaps, the top one first; at most 2^28 pixels. */
typedef struct gl_pixels_surface {
    uint32_t* pixels;
    int32_t width;
    int32_t height;
} gl_pixels_surface;

/* Empty unless both sides are positive. */
typedef struct gl_pixels_rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} gl_pixels_rect;

/* The bits of a style. */
#define PIXELS_FLIP_HORIZONTAL 1U
#define PIXELS_FLIP_VERTICAL 2U
#define PIXELS_NEAREST 4U

/* ---- Sprites: blocks of the caller's memory, which may be moved ---- */

/* The 32-bit words that a sprite needs. Each side is 1 to 2^20, and the area at most 2^28. */
PIXELS_API int32_t PIXELS_CALL gl_pixels_sprite_words(int32_t width, int32_t height);

/* Fills a block from an image whose rows begin stride_bytes apart, which may be negative. */
PIXELS_API void PIXELS_CALL gl_pixels_sprite_from_image(uint32_t* sprite, int32_t width,
                                                        int32_t height, const void* image,
                                                        int32_t stride_bytes,
                                                        int32_t premultiplied);

/* Fills a block with a smoothly scaled copy of another sprite. */
PIXELS_API void PIXELS_CALL gl_pixels_sprite_from_sprite(uint32_t* sprite, int32_t width,
                                                         int32_t height, const uint32_t* original);

/* ---- Drawing. The calls that come in thousands take plain numbers, which is quicker. ---- */

/* Lays a colour over an area. */
PIXELS_API void PIXELS_CALL gl_pixels_fill(const gl_pixels_surface* target, int32_t x, int32_t y,
                                           int32_t width, int32_t height, uint32_t color);

/* Copies part of a surface, which may be the target itself, to x, y. */
PIXELS_API void PIXELS_CALL gl_pixels_copy(const gl_pixels_surface* target,
                                           const gl_pixels_surface* source,
                                           const gl_pixels_rect* part, int32_t x, int32_t y);

/* Copies all of a surface's pixels, and sets their alpha to 255. */
PIXELS_API void PIXELS_CALL gl_pixels_read(const gl_pixels_surface* source, uint32_t* opaque);

/* Replaces an area with the whole of another surface, but only within a clip. Unless the
 * style is nearest, a source that shrinks to less than half is averaged. */
PIXELS_API void PIXELS_CALL gl_pixels_stretch(const gl_pixels_surface* target,
                                              const gl_pixels_surface* source,
                                              const gl_pixels_rect* area,
                                              const gl_pixels_rect* clip, uint32_t style);

/* Lays premultiplied pixels over the target at x, y. */
PIXELS_API void PIXELS_CALL gl_pixels_blend(const gl_pixels_surface* target,
                                            const gl_pixels_surface* source, int32_t x, int32_t y,
                                            uint32_t tint);

/* Lays a sprite over an area, stretched if its size differs. */
PIXELS_API void PIXELS_CALL gl_pixels_draw(const gl_pixels_surface* target, const uint32_t* sprite,
                                           int32_t x, int32_t y, int32_t width, int32_t height,
                                           uint32_t tint, uint32_t style);

/* Flips a sprite, scales it, turns it clockwise and lays it over the target with its centre at x,
 * y. The numbers are finite. */
PIXELS_API void PIXELS_CALL gl_pixels_draw_turned(const gl_pixels_surface* target,
                                                  const uint32_t* sprite, float x, float y,
                                                  float degrees, float scale, uint32_t tint,
                                                  uint32_t style);

/* "AVX2", "SSE2" or "NEON": what this processor draws with. */
PIXELS_API const char* PIXELS_CALL gl_pixels_instruction_set(void);

#ifdef __cplusplus
}
#endif

#endif
