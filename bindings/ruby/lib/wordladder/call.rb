# frozen_string_literal: true

require_relative 'native'
require_relative 'values'

module Wordladder
  # Copies one call's arguments into C memory, which lives as long as it does.
  class Call
    # Most functions give only a code, which usually means this.
    CAUSES = {
      null: 'used after `close`',
      encoding: 'a word is not valid UTF-8',
      limit: 'a word is over 1024 bytes or letters; shorten it',
      gave_up: 'gave up, out of steps; raise `max_steps`'
    }.freeze

    class << self
      # +causes+ are what a code means in this call, where that is something else.
      def answer(result, causes = nil)
        return result if result >= 0

        code = Error::CODES.fetch(-result - 1)
        raise Error.new(causes&.[](code) || CAUSES[code] || Values.utf8(Native.wl_strerror(result)), code)
      end

      # Yields a place for an index. Returns the answer and that index.
      def indexed
        out = FFI::MemoryPointer.new(:size_t)
        [answer(yield(out)), out.read(:size_t)]
      end

      # Yields a wl_error, and raises its error or prints its warning.
      def report
        details = Native::Details.new
        result = yield details
        message = Values.message(details[:message].to_s)
        raise Error.new(message, Error::CODES.fetch(-result - 1), details[:position]) if result.negative?

        warn "wordladder: #{message}" unless message.empty?
        result
      end

      # The list that a query answers with, or nil.
      def words(causes = nil)
        taking { |out| return if answer(yield(out), causes).zero? }
      end

      # Yields a place for a wl_words, and copies it. It is freed even if a Timeout is raised.
      def taking
        out = FFI::MemoryPointer.new(:pointer)
        yield out
        words = out.read_pointer
        strings = Native.wl_words_array(words).get_array_of_string(0, Native.wl_words_count(words))
        strings.each { |word| Values.utf8(word) }
      ensure
        Native.wl_words_free(out.read_pointer) if out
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
      texts = Values.texts(words)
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
