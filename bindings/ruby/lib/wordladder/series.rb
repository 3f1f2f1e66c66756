# frozen_string_literal: true

require_relative 'ladders'

module Wordladder
  # The solutions of a series of puzzles. Each pass through it starts from the first.
  class Series < Ladders
    # C hands out each solution only once, so they are all taken now.
    def initialize
      super
      @solutions = Array.new(size) { next_ladder }
    ensure
      @handle&.close
    end

    def each
      return enum_for(:each) { size } unless block_given?

      raise Error.new(Call::CAUSES[:null], :null) unless @solutions

      # Copies, so that a caller who changes one does not change the calendar.
      @solutions.each { |solution| yield solution.map(&:dup) }
      self
    end

    def close
      @solutions = nil
    end
  end
end
