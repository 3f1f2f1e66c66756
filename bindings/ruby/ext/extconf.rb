# frozen_string_literal: true

require 'fileutils'
require 'tmpdir'

abort 'The source gem needs Rust 1.88 or later, with cargo on the PATH.' unless system('cargo', '--version')

library = case RUBY_PLATFORM
          when /mingw|mswin/ then 'wordladder.dll'
          when /darwin/ then 'libwordladder.dylib'
          else 'libwordladder.so'
          end
Dir.mktmpdir do |target|
  system('cargo', 'rustc', '--locked', '--release', '--lib', '--crate-type', 'cdylib', '--target-dir', target,
         chdir: File.expand_path('../../..', __dir__), exception: true)
  FileUtils.cp(File.join(target, 'release', library), library)
end

# RubyGems runs make next. Bundler's global cache keeps only what that puts in sitearchdir.
File.write('Makefile', <<~MAKE)
  sitearchdir = #{RbConfig::CONFIG['sitearchdir']}
  all clean:
  install:
  \t"#{RbConfig.ruby}" -rfileutils -e "FileUtils.mv(*ARGV)" #{library} "$(sitearchdir)/#{library}"
MAKE
