name: platforms
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: The C library, with make
        if: runner.os != 'Windows'
        run: |
          make test
          make install PREFIX="$RUNNER_TEMP/prefix"
          export PKG_CONFIG_PATH="$RUNNER_TEMP/prefix/lib/pkgconfig"
          read -ra flags <<<"$(pkg-config --cflags --libs wordladder)"
          cc examples/c/length.c "${flags[@]}" -o "$RUNNER_TEMP/length"
          test "$(LD_LIBRARY_PATH="$RUNNER_TEMP/prefix/lib" "$RUNNER_TEMP/length")" = 5

      - name: The Rust tests, where there is no make
        if: runner.os == 'Windows'
        run: cargo test --locked

      - name: CMake, with the C tests
        run: |
          cmake -S tests/consumer -B target/cmake -DSUBDIRECTORY="$GITHUB_WORKSPACE" -DEXAMPLES="$GITHUB_WORKSPACE/examples"
          cmake --build target/cmake --config Release
          ctest --test-dir target/cmake --build-config Release --output-on-failure

      - name: The Python package
        run: |
          pip install . -r .ci/requirements.txt
          python -m pytest tests/packages
