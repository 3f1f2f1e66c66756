# frozen_string_literal: true

# Usage: ruby platform_gem.rb LIBRARY OUTPUT_FOLDER, in the project's root.
# Makes the gem that holds the portable library in place of its source.

require 'fileutils'
require 'rubygems/package'
require 'tmpdir'

library, output = ARGV.map { |path| File.expand_path(path) }
spec = Gem::Specification.load('wordladder.gemspec').dup
spec.extensions = []
spec.files = spec.files.grep(%r{\A(bindings/ruby/lib/|sig/|docs/|LICENSE|NOTICES|words/NOTICE)})
# Plain x86_64-linux would be chosen on musl too. RubyGems before 3.3.22 drops "gnu" from a string.
spec.platform = Gem::Platform.new(%w[x86_64 linux gnu])
gem = "#{output}/wordladder-#{spec.version}-#{spec.platform}.gem"

Dir.mktmpdir do |folder|
  sources = spec.files.to_h { |file| [file, file] }.merge('bindings/ruby/lib/wordladder/libwordladder.so' => library)
  sources.each do |file, source|
    FileUtils.mkdir_p(File.dirname("#{folder}/#{file}"))
    FileUtils.cp(source, "#{folder}/#{file}")
  end
  spec.files = sources.keys
  Gem::DefaultUserInteraction.use_ui(Gem::SilentUI.new) do
    Dir.chdir(folder) { Gem::Package.build(spec, false, false, gem) }
  end
end
# Old Bundlers, and scripts written for version 0.1, look for this name.
FileUtils.cp(gem, gem.sub(/-gnu\.gem\z/, '.gem'))
