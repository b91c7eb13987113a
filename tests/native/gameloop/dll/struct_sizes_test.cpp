#include <array>
#include <cstddef>
#include <cstring>

#include "dll/fixture.hpp"

extern "C" int64_t run_program_of_0_1_0(void);

namespace {

using StructSizes = DllTest;

constexpr std::uint32_t kFirstSize = offsetof(gl_loop_settings, pacing_handle);

TEST_F(StructSizes, AProgramBuiltWithTheFirstHeaderRuns) {
    EXPECT_EQ(run_program_of_0_1_0(), 10);
}

TEST_F(StructSizes, EverySizeFromTheFirstUpIsAcceptedAndNothingBeyondItIsTouched) {
    struct {
        gl_loop_settings known;
        std::array<unsigned char, 64> later;
    } buffer{};
    for (std::uint32_t size = kFirstSize; size < sizeof buffer; ++size) {
        std::memset(&buffer, 0xFF, sizeof buffer);
        ASSERT_EQ(gl_loop_default_settings(&buffer.known, size), GAMELOOP_OK) << size;
        const auto* bytes = reinterpret_cast<const unsigned char*>(&buffer);
        ASSERT_EQ(buffer.known.struct_size, size);
        ASSERT_EQ(bytes[size - 1], 0);
        ASSERT_EQ(bytes[size], 0xFF);

        buffer.known.frame_rate_hz = size;
        ASSERT_EQ(gl_loop_set_settings(loop, &buffer.known), GAMELOOP_OK) << gl_last_error();
        ASSERT_EQ(gl_loop_get_settings(loop, &settings, sizeof settings), GAMELOOP_OK);
        ASSERT_EQ(settings.frame_rate_hz, size);
        ASSERT_EQ(settings.pacing_handle, 0);
    }
    EXPECT_TRUE(refused(gl_loop_default_settings(&settings, kFirstSize - 1),
                        GAMELOOP_INVALID_ARGUMENT, "struct_size"));
}

}  // namespace
