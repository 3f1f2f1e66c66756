# frozen_string_literal: true

require_relative 'error'

module Wordladder
  # Checks Ruby's values for C, and turns C's text into Ruby's.
  module Values
    SIZE_BITS = 8 * 0.size
    MAX_WORDS = 100_000_000

    class << self
      def string(value)
        value.is_a?(String) ? value : raise(TypeError, "expected a String, not #{value.class}")
      end

      # In UTF-8 and without a NUL. A binary string is taken to be UTF-8 already.
      def text(value, position = 0)
        text = value.is_a?(String) && value.encoding == Encoding::UTF_8 ? value : transcode(string(value), position)
        raise Error.new('a string holds a NUL character; remove it', :argument, position) if text.include?("\0")

        text
      end

      def texts(words)
        raise TypeError, "expected a list of words, not one #{words.class}" unless words.is_a?(Enumerable)

        texts = words.each_with_index.map { |word, index| text(word, index + 1) }.to_a
        texts.size <= MAX_WORDS ? texts : raise(Error.new('over 100 million words; remove the rest', :limit))
      end

      def number(name, value, bits = 32)
        raise TypeError, "`#{name}` must be an Integer" unless value.is_a?(Integer)
        raise RangeError, "`#{name}` must be from 0 to 2**#{bits} - 1" unless (value >> bits).zero?

        value
      end

      # +names+ are in the order of their bits. No other keyword is allowed.
      def flags(given, names)
        given.sum do |name, value|
          bit = names.index(name) or raise ArgumentError, "unknown keyword: #{name.inspect}"
          raise TypeError, "`#{name}` must be true or false" unless [true, false, nil].include?(value)

          value ? 1 << bit : 0
        end
      end

      def utf8(bytes)
        bytes.force_encoding(Encoding::UTF_8)
      end

      # A message from C, with options as this gem spells them. Quoted text is the user's.
      def message(bytes)
        quoted, quote, cure = utf8(bytes).rpartition('"')
        cure = cure.gsub(/`WL_LAYOUT_\w+`/) { |name| name.sub('WL_LAYOUT_', 'layout: :').downcase }
        quoted + quote + cure.gsub(/`WL_(?:DICT|PUZZLE)_(\w+)`/) { "`#{Regexp.last_match(1).downcase}`" }
                             .sub('wl_words_load', 'load_words')
      end

      private

      def transcode(value, position)
        value.encoding == Encoding::BINARY || value.ascii_only? ? utf8(value.dup) : value.encode(Encoding::UTF_8)
      rescue EncodingError => e
        raise Error.new("a string cannot be turned into UTF-8: #{e.message}", :encoding, position)
      end
    end
  end
end
