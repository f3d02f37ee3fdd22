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
        os: [ubuntu-latest, macos-latest]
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
        # Ubuntu keeps user namespaces, which bubblewrap needs, from programs without an AppArmor profile.
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 && .ci/run
      - if: runner.os != 'Linux'
        run: scripts/test
      - run: scripts/env pnpm try-install git global
