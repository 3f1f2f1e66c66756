# frozen_string_literal: true

# The source gem. It is in the root so that Bundler finds it from a git URL.
Gem::Specification.new do |spec|
  spec.name = 'wordladder'
  spec.version = File.read(File.join(__dir__, 'Cargo.toml'))[/^version = "(.*)"/, 1]
  spec.summary = 'A fast word-ladder solver for any alphabet, with puzzles, judging and hints'
  spec.authors = ['The wordladder authors']
  spec.license = 'MIT'
  spec.required_ruby_version = '>= 3.0'
  spec.metadata['rubygems_mfa_required'] = 'true'
  spec.add_dependency 'ffi', '~> 1.15'

  spec.require_paths = ['bindings/ruby/lib']
  spec.extensions = ['bindings/ruby/ext/extconf.rb']
  # Cargo.lock holds only while the workspace is whole, so the Python crate comes too.
  spec.files = Dir.glob(%w[bindings/ruby/**/*.rb sig/*.rbs docs/ruby.md LICENSE NOTICES words/NOTICE words/*.txt
                           Cargo.{toml,lock} .cargo/config.toml codegen/cbindgen.toml include/wordladder.h build.rs
                           {codegen,src}/**/*.rs bindings/python/{Cargo.toml,src/*.rs}], base: __dir__)
end
