# frozen_string_literal: true

require_relative 'call'
require_relative 'handle'

module Wordladder
  # Ladders of one length. Like a file, it goes on from where it last stopped.
  class Ladders
    include Enumerable

    BYTES_PER_WORD = 16
    private_constant :BYTES_PER_WORD

    # How many there are in all, or 2**64 - 1 if there are more.
    attr_reader :size

    # Yields the place for a wl_ladders, to a block that gives their length. It holds no more than
    # +most_words+ words.
    def initialize(most_words = Float::INFINITY)
      length = 0
      @handle = Handle.new(:wl_ladders_free) { |out| length = yield out }
      @size = Native.wl_ladders_count(@handle.pointer)
      @handle.weigh(BYTES_PER_WORD * [@size * length, most_words].min)
    end

    # With no arguments, #size, which takes no ladder.
    def count(*item, &block)
      item.empty? && !block ? size : super
    end

    def each
      return enum_for(:each) { size } unless block_given?

      while (ladder = next_ladder)
        yield ladder
      end
      self
    end

    # Frees the memory now, not after garbage collection. Taking a ladder is then an error.
    def close
      @handle.close
    end

    private

    def next_ladder
      @handle.use { |ladders| Call.words { |out| Native.wl_ladders_next(ladders, out) } }
    end
  end
end
