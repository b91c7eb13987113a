#pragma once

#include "kernels.hpp"
#include "sprite.hpp"

namespace pixels {

// Four bytes, so that it is passed in a register.
struct alignas(4) Style {
    bool flip_x = false;
    bool flip_y = false;
    bool nearest = false;
};

// Where a turned sprite goes.
struct Pose {
    double x;  // of its centre
    double y;
    double degrees;  // clockwise
    double scale;
};

// Clips and plans each drawing, and leaves the pixels to the kernels. pixels.h describes them.
class Painter {
public:
    Painter(const Kernels& kernels, const Surface& target) : kernels_(&kernels), target_(target) {}

    void fill(const Rect& rect, Pixel color) const;
    void copy(const Image& source, const Rect& part, int x, int y) const;
    void stretch(const Image& source, const Rect& rect, const Rect& clip, Style style) const;
    void fill_with(const Image& source) const;  // smoothly, over the whole target
    void blend(const Image& source, int x, int y, Pixel tint) const;
    void draw(Sprite sprite, const Rect& rect, Pixel tint, Style style) const;
    void draw_turned(Sprite sprite, Pose pose, Pixel tint, Style style) const;

private:
    void stretch(const Image& source, const Rect& rect, const Area& area, Style style,
                 Paint paint) const;

    const Kernels* kernels_;
    Surface target_;
};

// Multiplying by one more and shifting is exact at 0 and at 255, as in the kernels.
inline Pixel premultiplied(Pixel color) {
    const Pixel factor = (color >> 24U) + 1;
    return (color & 0xFF000000) | ((color & 0xFF00FF) * factor >> 8U & 0xFF00FF) |
           ((color & 0xFF00) * factor >> 8U & 0xFF00);
}

}  // namespace pixels
