# frozen_string_literal: true

require_relative 'ladders'

module Wordladder
  # The methods of a Dictionary that find ladders.
  class Dictionary
    # In the order of their bits.
    LADDER_FLAGS = %i[common_only familiar_first no_shortcuts].freeze
    MAX_LADDERS = 1_000_000
    # Up to this many words, a length takes too little time to be worth letting other threads run.
    QUICK_SIZE = 100_000
    private_constant :LADDER_FLAGS, :MAX_LADDERS, :QUICK_SIZE

    # The number of words in a shortest ladder, or 0. +first+ need not be in the dictionary.
    def ladder_length(first, last)
      first = Values.text(first)
      last = Values.text(last)
      return Call.answer(Native.quick_ladder_length(@handle.pointer, first, last)) if @size <= QUICK_SIZE

      call = Call.new
      @handle.use { |dict| Call.answer(Native.wl_dict_ladder_length(dict, call.text(first), call.text(last))) }
    end

    # The most familiar of the shortest ladders, or nil. The conditions are avoid, common_only,
    # familiar_first and no_shortcuts.
    def ladder(first, last, **conditions)
      call = Call.new
      ask_words(:wl_dict_ladder_with, [call.text(first), call.text(last), conditions_struct(call, **conditions)])
    end

    # Every shortest ladder. There can be very many, so look at its count.
    def all_ladders(first, last)
      call = Call.new
      Ladders.new(size) do |out|
        @handle.use { |dict| Call.answer(Native.wl_dict_all_ladders(dict, call.text(first), call.text(last), out)) }
      end
    end

    # The first +max_ladders+ ladders of exactly +length+ words, shortest or not.
    def ladders_of_length(first, last, length, **conditions)
      call = Call.new
      struct = conditions_struct(call, **conditions)
      arguments = [call.text(first), call.text(last), Values.number(:length, length), struct]
      causes = { argument: 'the length must not be 0, and `familiar_first` must not be set' }
      causes[:limit] = 'over a million ladders; lower `max_ladders`' if struct[:max_ladders] > MAX_LADDERS
      Ladders.new do |out|
        @handle.use { |dict| Call.answer(Native.wl_dict_ladders_of_length(dict, *arguments, out), causes) }
      end
    end

    private

    def conditions_struct(call, avoid: [], max_ladders: 0, **flags)
      call.struct(Native::LadderOptions, { avoid: avoid },
                  max_ladders: Values.number(:max_ladders, max_ladders), flags: Values.flags(flags, LADDER_FLAGS))
    end
  end
end
