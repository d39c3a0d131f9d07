# Each run reads the whole project, so pre-commit must not start several at once.
- id: clearlabel
  name: ClearLabel
  description: Report controls that people cannot identify. Downloads or builds ClearLabel on first use.
  entry: Scripts/hook check
  language: script
  files: '\.(swift|xib|storyboard|xcstrings|strings|stringsdict)$'
  require_serial: true

- id: clearlabel-installed
  name: ClearLabel
  description: Report controls that people cannot identify, with the clearlabel command on the search path.
  entry: clearlabel check
  language: system
  files: '\.(swift|xib|storyboard|xcstrings|strings|stringsdict)$'
  require_serial: true
