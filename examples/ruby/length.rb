# frozen_string_literal: true

require 'ffi'

# The one call, from Ruby.
module Wordladder
  extend FFI::Library
  ffi_lib ['libwordladder.so.0', 'wordladder']
  attach_function :wl_ladder_length, %i[string string pointer size_t], :int
  attach_function :wl_strerror, [:int], :string
end

# `strings` keeps the words alive: the array holds only their addresses.
strings = %w[hot dot dog lot log cog].map { |word| FFI::MemoryPointer.from_string(word) }
array = FFI::MemoryPointer.new(:pointer, strings.size).write_array_of_pointer(strings)
length = Wordladder.wl_ladder_length('hit', 'cog', array, strings.size)
abort Wordladder.wl_strerror(length) if length.negative?
puts length
