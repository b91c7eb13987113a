// The part of DXGI 1.1 that leads to WaitForVBlank: one adapter, with an output for each monitor.
#include <windows.h>

#include <dxgi.h>

#include <algorithm>
#include <atomic>
#include <iterator>

#include "blanks.hpp"

namespace stand_in {
namespace {

// NOLINTBEGIN(readability-named-parameter): most methods are only there to be refused.

// What every DXGI object has. It also answers to the interfaces that its own derives from.
template <typename Self, typename Interface, typename... Bases>
class Object : public Interface {
public:
    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void** object) override {
        const bool known = id == __uuidof(IUnknown) || id == __uuidof(IDXGIObject) ||
                           id == __uuidof(Interface) || (... || (id == __uuidof(Bases)));
        *object = known ? static_cast<Interface*>(this) : nullptr;
        if (!known) {
            return E_NOINTERFACE;
        }
        AddRef();
        return S_OK;
    }
    ULONG STDMETHODCALLTYPE AddRef() override { return ++references_; }
    ULONG STDMETHODCALLTYPE Release() override {
        const ULONG left = --references_;
        if (left == 0) {
            delete static_cast<Self*>(this);
        }
        return left;
    }
    HRESULT STDMETHODCALLTYPE SetPrivateData(REFGUID, UINT, const void*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE SetPrivateDataInterface(REFGUID, const IUnknown*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE GetPrivateData(REFGUID, UINT*, void*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE GetParent(REFIID, void**) override { return E_NOTIMPL; }

private:
    friend Self;
    Object() = default;

    std::atomic<ULONG> references_ = 1;
};

class Output final : public Object<Output, IDXGIOutput> {
public:
    explicit Output(HMONITOR monitor) : monitor_(monitor) {}

    HRESULT STDMETHODCALLTYPE GetDesc(DXGI_OUTPUT_DESC* description) override {
        MONITORINFOEXW info{};
        info.cbSize = sizeof info;
        GetMonitorInfoW(monitor_, &info);
        *description = {};
        std::ranges::copy(info.szDevice, std::begin(description->DeviceName));
        description->DesktopCoordinates = info.rcMonitor;
        description->AttachedToDesktop = TRUE;
        description->Rotation = DXGI_MODE_ROTATION_IDENTITY;
        description->Monitor = outputs_match_monitors() ? monitor_ : nullptr;
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE WaitForVBlank() override { return wait_for_blank() ? S_OK : E_FAIL; }

    HRESULT STDMETHODCALLTYPE GetDisplayModeList(DXGI_FORMAT, UINT, UINT*,
                                                 DXGI_MODE_DESC*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE FindClosestMatchingMode(const DXGI_MODE_DESC*, DXGI_MODE_DESC*,
                                                      IUnknown*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE TakeOwnership(IUnknown*, BOOL) override { return E_NOTIMPL; }
    void STDMETHODCALLTYPE ReleaseOwnership() override {}
    HRESULT STDMETHODCALLTYPE
    GetGammaControlCapabilities(DXGI_GAMMA_CONTROL_CAPABILITIES*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE SetGammaControl(const DXGI_GAMMA_CONTROL*) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE GetGammaControl(DXGI_GAMMA_CONTROL*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE SetDisplaySurface(IDXGISurface*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE GetDisplaySurfaceData(IDXGISurface*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE GetFrameStatistics(DXGI_FRAME_STATISTICS*) override {
        return E_NOTIMPL;
    }

private:
    HMONITOR monitor_;
};

struct MonitorSearch {
    UINT to_skip;
    HMONITOR found;
};

BOOL CALLBACK visit_monitor(HMONITOR monitor, HDC, RECT*, LPARAM context) {
    auto& search = *reinterpret_cast<MonitorSearch*>(context);  // NOLINT(performance-no-int-to-ptr)
    if (search.to_skip-- > 0) {
        return TRUE;
    }
    search.found = monitor;
    return FALSE;
}

class Adapter final : public Object<Adapter, IDXGIAdapter1, IDXGIAdapter> {
public:
    HRESULT STDMETHODCALLTYPE EnumOutputs(UINT index, IDXGIOutput** output) override {
        MonitorSearch search{.to_skip = index, .found = nullptr};
        EnumDisplayMonitors(nullptr, nullptr, visit_monitor, reinterpret_cast<LPARAM>(&search));
        *output = search.found != nullptr ? new Output(search.found) : nullptr;
        return *output != nullptr ? S_OK : DXGI_ERROR_NOT_FOUND;
    }

    HRESULT STDMETHODCALLTYPE GetDesc(DXGI_ADAPTER_DESC*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE GetDesc1(DXGI_ADAPTER_DESC1*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE CheckInterfaceSupport(REFGUID, LARGE_INTEGER*) override {
        return E_NOTIMPL;
    }
};

class Factory final : public Object<Factory, IDXGIFactory1, IDXGIFactory> {
public:
    HRESULT STDMETHODCALLTYPE EnumAdapters(UINT index, IDXGIAdapter** adapter) override {
        return adapter_at(index, adapter);
    }
    HRESULT STDMETHODCALLTYPE EnumAdapters1(UINT index, IDXGIAdapter1** adapter) override {
        return adapter_at(index, adapter);
    }
    BOOL STDMETHODCALLTYPE IsCurrent() override {
        return generation_ == generation() ? TRUE : FALSE;
    }

    HRESULT STDMETHODCALLTYPE MakeWindowAssociation(HWND, UINT) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE GetWindowAssociation(HWND*) override { return E_NOTIMPL; }
    HRESULT STDMETHODCALLTYPE CreateSwapChain(IUnknown*, DXGI_SWAP_CHAIN_DESC*,
                                              IDXGISwapChain**) override {
        return E_NOTIMPL;
    }
    HRESULT STDMETHODCALLTYPE CreateSoftwareAdapter(HMODULE, IDXGIAdapter**) override {
        return E_NOTIMPL;
    }

private:
    template <typename Interface>
    static HRESULT adapter_at(UINT index, Interface** adapter) {
        *adapter = index == 0 ? new Adapter : nullptr;
        return index == 0 ? S_OK : DXGI_ERROR_NOT_FOUND;
    }

    std::int32_t generation_ = generation();
};

// NOLINTEND(readability-named-parameter)

}  // namespace
}  // namespace stand_in

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): each SDK has its own.
extern "C" HRESULT WINAPI CreateDXGIFactory1(REFIID id, void** factory) {
    IDXGIFactory1* const created = new stand_in::Factory;
    const HRESULT result = created->QueryInterface(id, factory);
    created->Release();
    return result;  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): the caller releases it.
}
