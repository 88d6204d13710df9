# A workflow of its own, so that neither a slow job nor a failed one holds up a deploy.
name: Test elsewhere

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04 # which has Chrome, Firefox and geckodriver
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: A newer Python and the oldest Node, target: test, python: "3.13", node: "20" }
          - { name: Firefox and WebKit, target: test-browsers, python: "3.11", node: "24" }
          - { name: Outside the checkout, target: test-install, python: "3.11", node: "24" }
          - { name: Planted errors, target: test-sweep, python: "3.11", node: "24" }
          - { name: Wording and length, target: test-editorial, python: "3.11", node: "24" }
          - { name: The owner's week, target: test-week, python: "3.11", node: "24" }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          python: ${{ matrix.python }}
          node: ${{ matrix.node }}
      - run: sudo apt-get install -qq webkit2gtk-driver xvfb xauth
        if: matrix.target == 'test-browsers'
      - run: make ${{ matrix.target }}
        env:
          TRACES_DIR: traces
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: traces-${{ matrix.target }}
          path: traces
          if-no-files-found: ignore
