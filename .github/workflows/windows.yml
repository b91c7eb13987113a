name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  msvc:
    runs-on: windows-latest
    timeout-minutes: 90
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x

      - name: Build with MSVC and test, a .NET Framework 4.8 consumer included
        run: build.cmd test

      # A shared virtual machine may break a promise about time, which gives 1. Any other code is a crash.
      - name: Check this machine
        if: ${{ !cancelled() }}
        shell: pwsh
        run: |
          & (Get-Item artifacts/packages/QuaTD-Check-*-win-x64.exe) --out artifacts/bench
          if ($LASTEXITCODE -eq 1) { exit 0 }

      - name: Benchmark
        if: ${{ !cancelled() }}
        run: build.cmd bench

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: benchmark
          path: artifacts/bench
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: artifacts/packages

  arm:
    needs: msvc
    runs-on: windows-11-arm
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages

      - name: Check the DLL for Arm, with nothing installed
        shell: pwsh
        run: |
          & (Get-Item QuaTD-Check-*-win-arm64.exe)
          if ($LASTEXITCODE -notin 0, 1) { exit $LASTEXITCODE }
          if (-not (Select-String -Quiet -SimpleMatch 'PASS  gameloop.dll loads' QuaTD-check.txt)) { exit 1 }
          exit 0

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: check-arm64
          path: QuaTD-check.txt
