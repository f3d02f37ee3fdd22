name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          # scripts/env brings its own pnpm, which this action would look for too soon.
          package-manager-cache: false
      - if: runner.os == 'Linux'
        name: Follow doctor's advice for AppArmor
        run: |
          sudo apt-get update && sudo apt-get install --yes bubblewrap
          advice=$(scripts/cli doctor || true)
          echo "$advice"
          profile=$(grep -o 'abi <[^`]*' <<<"$advice")
          echo "$profile" | sudo tee /etc/apparmor.d/bwrap
          sudo apparmor_parser -r /etc/apparmor.d/bwrap
      - if: runner.os == 'macOS'
        run: npm install --global @anthropic-ai/sandbox-runtime
      - name: Check that a sandbox starts
        run: scripts/cli doctor | tee /dev/stderr | grep -q '^ok  *sandbox'
      - run: ${{ runner.os == 'Linux' && '.ci/run' || 'scripts/test' }}
      - run: scripts/env pnpm try-install git global
