#pragma once

#include <windows.h>

#include <dxgi.h>

#include <memory>

#include "core/blank_watch.hpp"

namespace gameloop::win32 {

// A monitor's output in DXGI 1.1. It loads dxgi.dll on first use, which is slow, so it belongs on a
// helper thread.
class DxgiOutput final : public Output {
public:
    explicit DxgiOutput(HMONITOR monitor) : monitor_(monitor) {}

    bool wait_for_blank() override;

private:
    struct Release {
        void operator()(IUnknown* object) const { object->Release(); }
    };
    template <typename T>
    using Com = std::unique_ptr<T, Release>;

    void create_factory();
    Com<IDXGIOutput> find_output() const;

    HMONITOR monitor_;
    Com<IDXGIFactory1> factory_;
    Com<IDXGIOutput> output_;
    Nanos next_attempt_ = 0;
    Nanos between_attempts_ = kSecond;
};

}  // namespace gameloop::win32
