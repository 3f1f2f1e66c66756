# frozen_string_literal: true

require 'ffi'

module Wordladder
  # include/wordladder.h. A +blocking+ call lets other threads run meanwhile.
  module Native
    extend FFI::Library

    # The platform gem has the library here. The source gem builds it into a folder on the load path.
    places = [__dir__, *$LOAD_PATH].map { |folder| File.join(folder, FFI.map_library_name('wordladder')) }
    ffi_lib places.find { |path| File.exist?(path) } || places.first

    # The one function of Ruby's own C interface that is needed. Not every Ruby has it.
    module Collector
      extend FFI::Library

      begin
        ffi_lib FFI::Library::CURRENT_PROCESS
        attach_function :rb_gc_adjust_memory_usage, [:ssize_t], :void
      rescue LoadError
        def self.rb_gc_adjust_memory_usage(_bytes) = nil
      end
    end

    # wl_error
    class Details < FFI::Struct
      layout :position, :size_t, :message, [:char, 256]
    end

    # wl_read_options
    class ReadOptions < FFI::Struct
      layout :size, :size_t, :encoding, :pointer, :layout, :uint32, :skip_lines, :uint32, :column, :pointer
    end

    # wl_dict_options
    class DictOptions < FFI::Struct
      layout :size, :size_t, :banned, :pointer, :banned_count, :size_t, :common, :pointer, :common_count, :size_t,
             :flags, :uint32, :reserved, :uint32, :rules, :pointer, :rules_count, :size_t,
             :max_steps, :size_t, :table_bytes, :size_t
    end

    # wl_ladder_options
    class LadderOptions < FFI::Struct
      layout :size, :size_t, :avoid, :pointer, :avoid_count, :size_t, :max_ladders, :uint32, :flags, :uint32
    end

    # wl_puzzle_options
    class PuzzleOptions < FFI::Struct
      layout :size, :size_t, :end, :pointer, :avoid, :pointer, :avoid_count, :size_t, :seed, :uint64,
             :letters, :uint32, :length, :uint32, :max_tries, :uint32, :flags, :uint32,
             :differences, :uint32, :reserved, :uint32
    end

    attach_function :wl_version, [], :string
    attach_function :wl_strerror, [:int], :string
    attach_function :wl_words_count, [:pointer], :size_t
    attach_function :wl_words_array, [:pointer], :pointer
    attach_function :wl_words_free, [:pointer], :void
    attach_function :wl_dict_free, [:pointer], :void
    attach_function :wl_dict_count, [:pointer], :size_t
    attach_function :wl_dict_get, %i[pointer size_t], :string
    attach_function :wl_dict_find, %i[pointer string pointer], :int
    attach_function :wl_dict_letters, %i[pointer string pointer], :int
    attach_function :wl_dict_neighbors, %i[pointer string pointer], :int
    attach_function :quick_ladder_length, :wl_dict_ladder_length, %i[pointer string string], :int
    attach_function :wl_ladders_count, [:pointer], :uint64
    attach_function :wl_ladders_next, %i[pointer pointer], :int
    attach_function :wl_ladders_free, [:pointer], :void

    {
      wl_ladder_length: %i[pointer pointer pointer size_t],
      wl_words_parse: %i[pointer size_t pointer pointer pointer],
      wl_dict_new: %i[pointer size_t pointer pointer pointer],
      wl_dict_english: %i[uint32 pointer size_t pointer pointer pointer],
      wl_dict_common: %i[pointer pointer],
      wl_dict_puzzles: %i[pointer pointer uint32 uint32 pointer pointer],
      wl_dict_ladder_length: %i[pointer pointer pointer],
      wl_dict_ladder_with: %i[pointer pointer pointer pointer pointer],
      wl_dict_all_ladders: %i[pointer pointer pointer pointer],
      wl_dict_ladders_of_length: %i[pointer pointer pointer uint32 pointer pointer],
      wl_dict_check: %i[pointer pointer pointer pointer size_t pointer],
      wl_dict_hint: %i[pointer pointer pointer size_t pointer pointer],
      wl_dict_puzzle: %i[pointer pointer pointer],
      wl_dict_longest: %i[pointer uint32 pointer],
      wl_dict_lengths_to: %i[pointer pointer pointer size_t],
      wl_dict_components: %i[pointer pointer size_t]
    }.each { |name, arguments| attach_function name, arguments, :int, blocking: true }
  end
end
