AllCops:
  NewCops: enable
  SuggestExtensions: false
  TargetRubyVersion: 3.0
  Include:
    - '{bindings/ruby,examples/ruby,tests/packages,benches/packages,packaging}/**/*.rb'
    - '*.gemspec'
