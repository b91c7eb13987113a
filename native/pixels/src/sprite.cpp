#include "sprite.hpp"

#include <new>
#include <utility>

#include "painter.hpp"

namespace pixels {
namespace {

bool has_half(int width, int height) {
    return width > 1 || height > 1;
}

int half(int side) {
    return (side + 1) / 2;
}

// The next smaller copy, which lies straight after this one.
template <typename Rows>
Rows half_of(const Rows& rows) {
    return {row_of(rows, rows.height), half(rows.width), half(rows.height)};
}

constexpr int few = 8;

// Whether the next few pixels all have the wanted bits. Without a branch, it compiles to SIMD.
bool are_all(const Pixel* pixels, Pixel mask, Pixel wanted) {
    Pixel different = 0;
    for (int i = 0; i < few; ++i) {
        different |= pixels[i] ^ wanted;
    }
    return (different & mask) == 0;
}

int end_of_run(const Pixel* row, int x, int end, Pixel mask, Pixel wanted) {
    while (x + few <= end && are_all(row + x, mask, wanted)) {
        x += few;
    }
    while (x < end && (row[x] & mask) == wanted) {
        ++x;
    }
    return x;
}

RowShape shape_of(const Pixel* row, int width) {
    constexpr Pixel alpha = 0xFF000000;
    RowShape shape{{end_of_run(row, 0, width, white, 0), width}, {0, 0}};
    auto& [first, last] = shape.visible;
    while (first < last && row[last - 1] == 0) {
        --last;
    }
    for (int x = first; x < last; ++x) {
        if (row[x] >= alpha) {
            const int start = std::exchange(x, end_of_run(row, x, last, alpha, alpha));
            if (x - start > shape.solid.last - shape.solid.first) {
                shape.solid = {start, x};
            }
        }
    }
    return shape;
}

Range including(Range range, Range more) {
    return {std::min(range.first, more.first), std::max(range.last, more.last)};
}

}  // namespace

std::int32_t Sprite::words(int width, int height) {
    // The kernels read a row and a register beyond the pixels that they use.
    int total = words_before_pixels(height) + width * height + width + most_lanes;
    while (has_half(width, height)) {
        width = half(width);
        height = half(height);
        total += width * height;
    }
    return total;
}

Sprite Sprite::from_image(const Kernels& kernels, Pixel* block, int width, int height,
                          const std::byte* image, std::ptrdiff_t stride, bool premultiplied) {
    const Surface surface = surface_in(block, width, height);
    for (int y = 0; y < height; ++y) {
        Pixel* const row = row_of(surface, y);
        const auto* const from = reinterpret_cast<const Pixel*>(image + y * stride);
        if (premultiplied) {
            std::copy_n(from, width, row);
        } else {
            kernels.premultiply(row, from, width);
        }
    }
    return finish(kernels, block, width, height);
}

Sprite Sprite::from_sprite(const Kernels& kernels, Pixel* block, int width, int height,
                           Sprite original) {
    const double scale = std::max(static_cast<double>(width) / original.width(),
                                  static_cast<double>(height) / original.height());
    Painter(kernels, surface_in(block, width, height)).fill_with(original.image_for(scale));
    return finish(kernels, block, width, height);
}

Image Sprite::image_for(double scale) const {
    Image copy = image();
    while (scale < 0.5 && has_half(copy.width, copy.height)) {
        copy = half_of(copy);
        scale *= 2;
    }
    return copy;
}

Sprite Sprite::finish(const Kernels& kernels, Pixel* block, int width, int height) {
    Surface surface = surface_in(block, width, height);
    Header& header = *new (block) Header{width, height, 1, {width, 0}, {height, 0}};
    auto* const shapes = reinterpret_cast<RowShape*>(block + header_words);
    for (int y = 0; y < height; ++y) {
        const RowShape& shape = *new (shapes + y) RowShape(shape_of(row_of(surface, y), width));
        if (shape.solid.last - shape.solid.first < width) {
            header.opaque = 0;
        }
        if (!is_empty(shape.visible)) {
            header.columns = including(header.columns, shape.visible);
            header.rows = including(header.rows, {y, y + 1});
        }
    }
    while (has_half(surface.width, surface.height)) {
        const Surface smaller = half_of(surface);
        Painter(kernels, smaller).fill_with(image_of(surface));
        surface = smaller;
    }
    return Sprite(block);
}

}  // namespace pixels
