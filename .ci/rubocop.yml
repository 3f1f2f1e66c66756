inherit_mode:
  merge:
    - Exclude

AllCops:
  NewCops: enable
  SuggestExtensions: false
  TargetRubyVersion: 3.0
  Include:
    - '{bindings/ruby,examples/ruby,tests/packages,benches/packages,packaging}/**/*.rb'
    - '*.gemspec'
  # The checks install another Ruby there, and RuboCop finds its scripts by their first line.
  Exclude:
    - 'target/**/*'
