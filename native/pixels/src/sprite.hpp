#pragma once

#include <cstddef>

#include "kernels.hpp"

namespace pixels {

// Reads a sprite's block, which holds its size, the shape of each row, its premultiplied pixels,
// and then copies of half the size, a quarter and so on, down to one pixel.
class Sprite {
public:
    explicit Sprite(const Pixel* block) : block_(block) {}

    static std::int32_t words(int width, int height);
    static Sprite from_image(const Kernels& kernels, Pixel* block, int width, int height,
                             const std::byte* image, std::ptrdiff_t stride, bool premultiplied);
    static Sprite from_sprite(const Kernels& kernels, Pixel* block, int width, int height,
                              Sprite original);

    int width() const { return header().width; }
    int height() const { return header().height; }
    bool opaque() const { return header().opaque != 0; }

    // The smallest area outside which every pixel is empty.
    Area visible() const { return {header().columns, header().rows}; }

    const RowShape* shapes() const {
        return reinterpret_cast<const RowShape*>(block_ + header_words);
    }

    Image image() const { return {block_ + words_before_pixels(height()), width(), height()}; }

    // The largest copy that this scale shrinks by no more than half, so that no pixel is skipped.
    Image image_for(double scale) const;

private:
    struct Header {
        int width;
        int height;
        int opaque;
        Range columns;
        Range rows;
    };

    static constexpr int header_words = most_lanes;
    static_assert(sizeof(Header) <= header_words * sizeof(Pixel));

    static int words_before_pixels(int height) {
        return header_words + height * static_cast<int>(sizeof(RowShape) / sizeof(Pixel));
    }

    static Surface surface_in(Pixel* block, int width, int height) {
        Pixel* const first = block + words_before_pixels(height);
        return {first, width, height};
    }

    // Works out all the rest, once the pixels are there.
    static Sprite finish(const Kernels& kernels, Pixel* block, int width, int height);

    const Header& header() const { return *reinterpret_cast<const Header*>(block_); }

    const Pixel* block_;
};

}  // namespace pixels
