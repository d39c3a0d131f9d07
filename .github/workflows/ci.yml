name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The library is compared with the released commits.
          fetch-depth: 0
      - name: Install what the checks need
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update -qq
          apt-get install -y -qq bzip2 ca-certificates curl python3-venv unzip zip
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # The other engine would make two folders whose names differ only in case.
      - run: swift test --build-system native
      - name: Compile the shared views against SwiftUI
        run: swift build --package-path Examples/DesignSystem
      - name: Check the example with the action
        id: example
        uses: ./
        continue-on-error: true
        with:
          paths: Examples/Trailhead
          sarif: example.sarif
      - name: Expect the example's faults
        env:
          OUTCOME: ${{ steps.example.outcome }}
        run: |
          test "$OUTCOME" = failure
          grep --quiet '"ruleId": "unnamed-control"' example.sarif
