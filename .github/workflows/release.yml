name: Release

on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        # An archive for Linux needs a C library at least as new as the one that it was built with.
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04, container: "swift:6.3-jammy" }
          - { system: linux-aarch64, runner: ubuntu-24.04-arm, container: "swift:6.3-jammy" }
          - { system: macos-universal, runner: macos-26, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: Scripts/release archives --archive-only
      - name: Expect the version of the tag, and the example's faults
        shell: bash
        env:
          SYSTEM: ${{ matrix.system }}
        run: |
          name=clearlabel-$GITHUB_REF_NAME-$SYSTEM
          tar -xzf "archives/$name.tar.gz"
          "$name/bin/clearlabel" check Examples/Trailhead > findings.txt || test $? -eq 1
          grep -q unnamed-control findings.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: archives

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: Scripts/wrap release "$GITHUB_REF_NAME"
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tar -czf release/ClearLabelPlugins.tar.gz -C release ClearLabelPlugins
          gh release create "$GITHUB_REF_NAME" --generate-notes release/*.tar.gz* release/*.zip* release/*.rb
      # SwiftPM wants a package at the top of a repository. A commit of its own spares a second repository.
      - id: plugins
        name: Tag the plugin package
        run: |
          export GIT_INDEX_FILE=$RUNNER_TEMP/index
          git --work-tree release/ClearLabelPlugins add --all
          commit=$(git -c "user.name=$GITHUB_ACTOR" -c "user.email=$GITHUB_ACTOR@users.noreply.github.com" \
            commit-tree -m "The plugins of $GITHUB_REF_NAME, with a built command" "$(git write-tree)")
          git push origin "$commit:refs/tags/$GITHUB_REF_NAME-plugins"
