name: ClearLabel
description: Lint accessibility labels, as annotations, a job summary or SARIF.
branding:
  icon: eye
  color: blue

inputs:
  paths:
    description: The files and folders to report, one a line.
    default: .
  baseline:
    description: A baseline file, whose findings are not reported.
    default: ""
  changed-since:
    description: A git reference. Only what has changed since then is reported.
    default: ""
  strict:
    description: With true, warnings fail the step too.
    default: "false"
  sarif:
    description: A file to write SARIF to, besides the annotations.
    default: ""
  transcripts:
    description: A folder of transcript snapshots. The step fails if a screen will be heard differently.
    default: ""
  command:
    description: An installed clearlabel. By default the action downloads its release, or else builds it with Swift 6.2.
    default: ""

runs:
  using: composite
  steps:
    - id: download
      if: inputs.command == ''
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: |
        "$GITHUB_ACTION_PATH/Scripts/download" "$GITHUB_SERVER_URL/$ACTION_REPOSITORY" "$ACTION_REF" \
          "$RUNNER_TEMP/clearlabel" || echo "build=true" >> "$GITHUB_OUTPUT"

    - id: version
      if: steps.download.outputs.build == 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$({ swift --version 2>&1; find Package.swift Sources Scripts -type f -exec cksum {} + | sort; } | cksum)
        echo "key=clearlabel-$RUNNER_OS-$RUNNER_ARCH-${digest%% *}" >> "$GITHUB_OUTPUT"

    - id: cache
      if: steps.download.outputs.build == 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/clearlabel
        key: ${{ steps.version.outputs.key }}

    - id: install
      if: steps.download.outputs.build == 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/Scripts/install" --prefix "$RUNNER_TEMP/clearlabel"'

    # Saved here, since a job that fails on findings would save nothing at its end.
    - if: steps.install.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/clearlabel
        key: ${{ steps.version.outputs.key }}

    # Inputs pass through the environment, so that the shell never reads them as code.
    - id: check
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_TRANSCRIPTS: ${{ inputs.transcripts }}
        INPUT_COMMAND: ${{ inputs.command }}
      run: '"$GITHUB_ACTION_PATH/Scripts/github-check"'
