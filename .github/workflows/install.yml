name: Install

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  install:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, installer: install.cmd, zine: zine.cmd}
          - {system: macos-latest, installer: install.command, zine: zine}
          - {system: ubuntu-latest, installer: install.sh, zine: zine}
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Choose a folder with a space and an accent
        run: |
          $place = Join-Path $env:RUNNER_TEMP "Bożena Nowak"
          "ZINE_INSTALL_IN=$place" >> $env:GITHUB_ENV
          "ZINE=$(Join-Path $place zine-program bin ${{ matrix.zine }})" >> $env:GITHUB_ENV
          "SAMPLE=$(Join-Path $place sample)" >> $env:GITHUB_ENV
      - name: Install
        run: ./tools/install/${{ matrix.installer }}
      - name: Upgrade
        run: ./tools/install/${{ matrix.installer }}
      - name: Build the sample
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          & $env:ZINE init $env:SAMPLE --sample
          Set-Location $env:SAMPLE
          & $env:ZINE doctor
          & $env:ZINE build --screen
          & $env:ZINE copies
          & $env:ZINE publish --yes
          & $env:ZINE site
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ${{ matrix.system }}
          path: |
            ${{ env.SAMPLE }}/build/2/*.pdf
            ${{ env.ZINE_INSTALL_IN }}/zine-program/install.log
