# frozen_string_literal: true

abort 'The source gem needs Rust 1.88 or later, with cargo on the PATH.' unless system('cargo', '--version')

library = "libwordladder.#{RUBY_PLATFORM.include?('darwin') ? 'dylib' : 'so'}"
File.write('Makefile', <<~MAKE)
  all:
  \tcargo rustc --release --lib --crate-type cdylib --target-dir target
  install:
  \tcp target/release/#{library} ../lib/wordladder/
  clean:
  \trm -rf target
MAKE
