# frozen_string_literal: true

require_relative 'native'
require_relative 'values'

module Wordladder
  # Copies one call's arguments into C memory, which lives as long as it does.
  class Call
    class << self
      # +suspects+ says which arguments to check, since C has only a code.
      def answer(result, suspects = nil)
        return result if result >= 0

        code = Error::CODES.fetch(-result - 1)
        cure = suspects && code == :argument ? "; check #{suspects}" : ''
        raise Error.new(Values.message(Native.wl_strerror(result)) + cure, code)
      end

      # Yields a place for a result of that type. Returns the answer and that result.
      def output(type = :pointer, suspects = nil)
        out = FFI::MemoryPointer.new(type)
        [answer(yield(out), suspects), out.read(type)]
      end

      def words(suspects = nil, &query)
        length, words = output(:pointer, suspects, &query)
        take(words) unless length.zero?
      end

      # Copies and frees a wl_words.
      def take(words)
        strings = Native.wl_words_array(words).get_array_of_string(0, Native.wl_words_count(words))
        strings.each { |word| Values.utf8(word) }
      ensure
        Native.wl_words_free(words)
      end
    end

    def initialize
      @kept = []
    end

    def bytes(string)
      keep(FFI::MemoryPointer.new(string.bytesize + 1).put_bytes(0, string))
    end

    def text(value)
      bytes(Values.text(value))
    end

    def optional_text(value)
      text(value) unless value.nil?
    end

    # An array of strings and its count.
    def list(words)
      raise TypeError, "expected a list of words, not one #{words.class}" unless words.is_a?(Enumerable)

      texts = words.each_with_index.map { |word, index| Values.text(word, index + 1) }
      # The starts are measured in the copy, which no other thread can change.
      joined = "#{texts.join("\0")}\0".b
      [pointers(bytes(joined).address, joined, texts.size), texts.size]
    end

    # +lists+ go in the field of their name and the one for its count.
    def struct(type, lists = {}, **fields)
      struct = keep(type.new)
      lists.each { |name, words| struct[name], struct[:"#{name}_count"] = list(words) }
      fields.merge(size: type.size).each { |name, value| struct[name] = value }
      struct
    end

    # Yields places for a handle and a wl_error. Returns the handle, after any warning.
    def create
      out = FFI::MemoryPointer.new(:pointer)
      details = Native::Details.new
      result = yield out, details
      message = Values.message(details[:message].to_s)
      raise Error.new(message, Error::CODES.fetch(-result - 1), details[:position]) if result.negative?

      warn "wordladder: #{message}" unless message.empty?
      out.read_pointer
    end

    private

    def pointers(address, joined, count)
      finish = -1
      starts = Array.new(count) { address + (finish + 1).tap { |start| finish = joined.index("\0", start) } }
      keep(FFI::MemoryPointer.new(:pointer, count + 1).write_bytes(starts.pack('J*')))
    end

    def keep(memory)
      @kept << memory
      memory
    end
  end
end
