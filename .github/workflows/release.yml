name: Release

on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  archive:
    # The archive needs a C library at least as new as the one that it was built with.
    runs-on: ubuntu-24.04
    container: swift:6.3-jammy
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: Scripts/release archives
      - name: Expect the version of the tag
        run: test -f "archives/clearlabel-$GITHUB_REF_NAME-linux-x86_64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: archives

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*.tar.gz*
        env:
          GH_TOKEN: ${{ github.token }}
