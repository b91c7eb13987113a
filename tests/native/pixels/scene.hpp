#pragma once

#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <cstdlib>
#include <random>
#include <vector>

#include "painter.hpp"

namespace pixels::test {

// Exactly as much memory as it needs, so that AddressSanitizer sees any access beyond it.
struct Picture {
    Picture(int across, int down, Pixel color = 0)
        : width(across), height(down), pixels(static_cast<std::size_t>(across * down), color) {}

    Pixel& at(std::int64_t x, std::int64_t y) { return pixels.at(index(x, y)); }
    Pixel at(std::int64_t x, std::int64_t y) const { return pixels.at(index(x, y)); }
    Surface surface() { return {pixels.data(), width, height}; }
    Image image() const { return {pixels.data(), width, height}; }

    std::size_t index(std::int64_t x, std::int64_t y) const {
        return static_cast<std::size_t>(y * width + x);
    }

    int width;
    int height;
    std::vector<Pixel> pixels;
};

inline Picture picture_of(const Image& image) {
    Picture picture(image.width, image.height);
    std::copy_n(image.pixels, picture.pixels.size(), picture.pixels.begin());
    return picture;
}

inline int channel(Pixel pixel, int index) {
    return static_cast<int>(pixel >> (8 * index) & 0xFFU);
}

inline testing::AssertionResult is_near(const Picture& got, const Picture& wanted, int tolerance) {
    for (int i = 0; i < got.width * got.height; ++i) {
        const Pixel a = got.at(i, 0);
        const Pixel b = wanted.at(i, 0);
        for (int c = 0; c < 4; ++c) {
            if (std::abs(channel(a, c) - channel(b, c)) > tolerance) {
                return testing::AssertionFailure()
                       << (testing::Message() << "pixel " << i % got.width << ", " << i / got.width
                                              << " is " << std::hex << a << ", not " << b);
            }
        }
    }
    return testing::AssertionSuccess();
}

// Random arguments, for each set of kernels that this processor can run.
class Scene : public testing::TestWithParam<const Kernels*> {
protected:
    static Painter on(Picture& picture) { return {*GetParam(), picture.surface()}; }

    // Valid until the next one is made.
    Sprite sprite_of(const Picture& picture, bool premultiplied = true) {
        block_ = block_for(picture.width, picture.height);
        return Sprite::from_image(*GetParam(), block_.data(), picture.width, picture.height,
                                  reinterpret_cast<const std::byte*>(picture.pixels.data()),
                                  std::ptrdiff_t{picture.width} * 4, premultiplied);
    }

    static std::vector<Pixel> block_for(int width, int height) {
        return std::vector<Pixel>(static_cast<std::size_t>(Sprite::words(width, height)));
    }

    int number(int low, int high) { return std::uniform_int_distribution(low, high)(random_); }
    double real(double low, double high) {
        return std::uniform_real_distribution(low, high)(random_);
    }
    bool one_in(int cases) { return number(1, cases) == 1; }
    Pixel bits() { return static_cast<Pixel>(random_()); }
    Pixel tint() { return one_in(2) ? white : bits() | (one_in(2) ? 0xFF000000 : 0); }
    Style style() { return {one_in(2), one_in(2), one_in(2)}; }

    template <typename T, std::size_t Count>
    T one_of(const std::array<T, Count>& values) {
        return values.at(bits() % Count);
    }

    // Mostly within a range, and now and then as far off as can be.
    int coordinate(int low, int high) {
        constexpr std::array extremes{INT_MIN, INT_MIN + 1, -(1 << 30),
                                      1 << 30, INT_MAX - 1, INT_MAX};
        return one_in(12) ? one_of(extremes) : number(low, high);
    }

    Rect rect() {
        return {coordinate(-40, 60), coordinate(-15, 20), coordinate(-2, 130), coordinate(-2, 40)};
    }

    Picture background() {
        Picture picture(one_in(4) ? number(1, 9) : number(10, 120), number(1, 24));
        for (Pixel& pixel : picture.pixels) {
            pixel = bits() | 0xFF000000;
        }
        return picture;
    }

    // Premultiplied, with empty margins and with runs of empty, opaque and translucent pixels.
    Picture artwork() {
        Picture picture(one_in(3) ? number(1, 9) : number(10, 110), number(1, 20));
        const bool opaque = one_in(5);
        const int margin = opaque || one_in(2) ? 0 : number(1, 4);
        int kind = 0;
        for (int y = margin; y < picture.height - margin; ++y) {
            for (int x = margin; x < picture.width - 2 * margin; ++x) {
                kind = one_in(50) ? number(0, 3) : kind;
                const Pixel translucent = kind == 1 ? 0 : premultiplied(bits());
                picture.at(x, y) = opaque || kind % 2 == 0 ? bits() | 0xFF000000 : translucent;
            }
        }
        return picture;
    }

private:
    std::mt19937 random_{20270102};  // NOLINT(*-msc*): a failure must repeat
    std::vector<Pixel> block_;
};

inline auto every_instruction_set() {
    return testing::ValuesIn(supported_kernels().begin(), supported_kernels().end());
}

inline std::string name_of(const testing::TestParamInfo<const Kernels*>& kernels) {
    return kernels.param->name;
}

}  // namespace pixels::test
