# frozen_string_literal: true

module Wordladder
  # A failure in the library. A value of the wrong type or range raises Ruby's own errors.
  class Error < StandardError
    # In the order of the C interface's codes, from -1 down.
    CODES = %i[null encoding limit memory argument io format internal gave_up].freeze

    # One of CODES.
    attr_reader :code
    # The line or entry at fault, counting from 1. 0 where none applies.
    attr_reader :position

    def initialize(message = nil, code = :internal, position = 0)
      super(message)
      @code = code
      @position = position
    end
  end
end
