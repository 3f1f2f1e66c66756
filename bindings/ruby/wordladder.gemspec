# frozen_string_literal: true

# `make gem` builds this twice, in a folder that it has filled: without the library, and with it.
Gem::Specification.new do |spec|
  spec.name = 'wordladder'
  spec.version = File.read('ext/Cargo.toml')[/^version = "(.*)"/, 1]
  spec.summary = 'A fast word-ladder solver for any alphabet, with puzzles, judging and hints'
  spec.authors = ['The wordladder authors']
  spec.license = 'MIT'
  spec.required_ruby_version = '>= 3.0'
  spec.metadata['rubygems_mfa_required'] = 'true'
  spec.add_dependency 'ffi', '~> 1.15'

  spec.files = Dir['{lib,sig,words}/**/*.*', 'LICENSE', 'NOTICES', 'README.md', 'words/NOTICE']
  if File.exist?('lib/wordladder/libwordladder.so')
    spec.platform = 'x86_64-linux'
  else
    spec.files += Dir['ext/**/*.*']
    spec.extensions = ['ext/extconf.rb']
  end
end
