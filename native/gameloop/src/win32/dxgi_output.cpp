#include "win32/dxgi_output.hpp"

#include <bit>

#include "win32/clock.hpp"

namespace gameloop::win32 {

bool DxgiOutput::wait_for_blank() {
    // After a change of monitors or modes, or of the remote desktop, the old outputs are stale.
    if (!factory_ || !factory_->IsCurrent()) {
        create_factory();
    }
    if (factory_ && !output_) {
        output_ = find_output();
    }
    return output_ && SUCCEEDED(output_->WaitForVBlank());
}

void DxgiOutput::create_factory() {
    output_.reset();
    factory_.reset();
    if (now() < next_attempt_) {
        return;
    }
    // Never freed: the graphics drivers that it loads are not made to come and go.
    HMODULE dxgi = LoadLibraryExW(L"dxgi.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    const auto create = std::bit_cast<decltype(&CreateDXGIFactory1)>(
        dxgi ? GetProcAddress(dxgi, "CreateDXGIFactory1") : nullptr);
    IDXGIFactory1* factory = nullptr;
    if (create && SUCCEEDED(create(IID_PPV_ARGS(&factory)))) {
        factory_.reset(factory);
        return;
    }
    next_attempt_ = now() + between_attempts_;
    between_attempts_ *= 2;
}

DxgiOutput::Com<IDXGIOutput> DxgiOutput::find_output() const {
    IDXGIAdapter1* next_adapter = nullptr;
    for (UINT a = 0; SUCCEEDED(factory_->EnumAdapters1(a, &next_adapter)); ++a) {
        const Com<IDXGIAdapter1> adapter(next_adapter);
        IDXGIOutput* next_output = nullptr;
        for (UINT o = 0; SUCCEEDED(adapter->EnumOutputs(o, &next_output)); ++o) {
            Com<IDXGIOutput> output(next_output);
            DXGI_OUTPUT_DESC description{};
            if (SUCCEEDED(output->GetDesc(&description)) && description.Monitor == monitor_) {
                return output;
            }
        }
    }
    return nullptr;
}

}  // namespace gameloop::win32
