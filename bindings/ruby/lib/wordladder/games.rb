# frozen_string_literal: true

require_relative 'call'

module Wordladder
  # The methods of a Dictionary that make and judge puzzles.
  class Dictionary
    VERDICTS = %i[ok wrong_start not_a_move not_a_word repeated unfinished].freeze
    PUZZLE_NUMBERS = { seed: 64, letters: 32, length: 32, differences: 32, max_tries: 32 }.freeze
    private_constant :VERDICTS, :PUZZLE_NUMBERS

    # Judges a player's ladder: a verdict, and the index of the word at fault or else the number of
    # words. An end that is nil is not checked.
    def check(ladder, first = nil, last = nil)
      call = Call.new
      arguments = [call.optional_text(first), call.optional_text(last), *call.list(ladder)]
      code, at = Call.output(:size_t) { |out| Native.wl_dict_check(@handle, *arguments, out) }
      [VERDICTS.fetch(code), at]
    end

    # The solution of the seed's puzzle, which is the same in every release, or nil. The keywords are
    # seed, letters, length, differences, unique, end, avoid and max_tries.
    def puzzle(avoid: [], **options)
      call = Call.new
      numbers = PUZZLE_NUMBERS.to_h { |name, bits| [name, Values.number(name, options.fetch(name, 0), bits)] }
      flags = Values.flags(options.except(:end, *numbers.keys), %i[unique])
      struct = call.struct(Native::PuzzleOptions, { avoid: avoid },
                           end: call.optional_text(options[:end]), flags: flags, **numbers)
      Call.words('that `length` is not 1, and that `end` is a listed word with `letters` letters') do |out|
        Native.wl_dict_puzzle(@handle, struct, out)
      end
    end

    # A longest of the shortest ladders between words of +letters+ letters (0 is any), or nil.
    def longest(letters = 0)
      Call.words { |out| Native.wl_dict_longest(@handle, Values.number(:letters, letters), out) }
    end

    # For each word, the length of a shortest ladder from it to +last+, or 0.
    def lengths_to(last)
      call = Call.new
      by_word { |array| Native.wl_dict_lengths_to(@handle, call.text(last), array, size) }
    end

    # For each word, a number that it shares with just the words that a ladder joins it to.
    def components
      by_word { |array| Native.wl_dict_components(@handle, array, size) }
    end

    private

    def by_word
      array = FFI::MemoryPointer.new(:uint32, size + 1)
      Call.answer(yield(array))
      zip(array.read_array_of_uint32(size)).to_h
    end
  end
end
