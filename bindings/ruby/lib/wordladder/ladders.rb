# frozen_string_literal: true

require_relative 'call'

module Wordladder
  # Ladders of one length, in word order. Like a file, it goes on from where it last stopped.
  class Ladders
    include Enumerable

    # How many there are in all, or 2**64 - 1 if there are more.
    attr_reader :size

    def initialize(handle)
      @handle = handle.null? ? handle : FFI::AutoPointer.new(handle, Native.method(:wl_ladders_free))
      @size = Native.wl_ladders_count(@handle)
    end

    # With no arguments, #size, which takes no ladder.
    def count(*item, &block)
      item.empty? && !block ? size : super
    end

    def each
      return enum_for(:each) { size } unless block_given?

      while (ladder = Call.words { |out| Native.wl_ladders_next(@handle, out) })
        yield ladder
      end
      self
    end
  end
end
