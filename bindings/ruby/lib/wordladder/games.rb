# frozen_string_literal: true

require_relative 'series'

module Wordladder
  # The methods of a Dictionary that make puzzles, judge them and give hints.
  class Dictionary
    VERDICTS = %i[ok wrong_start not_a_move not_a_word repeated unfinished].freeze
    PUZZLE_NUMBERS = { seed: 64, letters: 32, length: 32, differences: 32, max_tries: 32 }.freeze
    private_constant :VERDICTS, :PUZZLE_NUMBERS

    # Judges a player's ladder: a verdict, and the index of the word at fault or else the number of
    # words. An end that is nil is not checked.
    def check(ladder, first = nil, last = nil)
      call = Call.new
      arguments = [call.optional_text(first), call.optional_text(last), *call.list(ladder)]
      code, at = @handle.use { |dict| Call.indexed { |out| Native.wl_dict_check(dict, *arguments, out) } }
      [VERDICTS.fetch(code), at]
    end

    # The quickest way to finish a game by common words alone, or nil. It is a ladder to +last+, and how
    # many of the +played+ words to keep. The ladder starts at the last word kept. If all are kept, its
    # second word is the next move. Otherwise the player should take back the rest.
    def hint(played, last)
      call = Call.new
      kept = FFI::MemoryPointer.new(:size_t)
      ladder = ask_words(:wl_dict_hint, [call.text(last), *call.list(played), kept])
      [ladder, kept.read(:size_t)] if ladder
    end

    # The solution of the seed's puzzle, which is the same in every release, or nil. The keywords are
    # seed, letters, length, differences, unique, end, avoid and max_tries.
    def puzzle(**options)
      call = Call.new
      causes = { argument: '`length` must not be 1, and `end` must be a listed word with `letters` letters',
                 gave_up: "gave up; raise `max_tries`#{' or `max_steps`' if @max_steps.positive?}" }
      ask_words(:wl_dict_puzzle, [puzzle_struct(call, **options)], causes)
    end

    # A calendar or a worksheet: the solutions of up to +count+ puzzles, no two with the same ends. A word
    # that starts or ends one is not an end of the next +gap+. The other keywords are those of #puzzle.
    def puzzles(count, gap: 0, **options)
      call = Call.new
      arguments = [puzzle_struct(call, **options), Values.number(:count, count), Values.number(:gap, gap)]
      Series.new do |out|
        @handle.use { |dict| Call.report { |details| Native.wl_dict_puzzles(dict, *arguments, out, details) } }
      end
    end

    # A longest of the shortest ladders between words of +letters+ letters (0 is any), or nil.
    def longest(letters = 0)
      ask_words(:wl_dict_longest, [Values.number(:letters, letters)])
    end

    # For each word, the length of a shortest ladder from it to +last+, or 0.
    def lengths_to(last)
      call = Call.new
      by_word { |dict, array| Native.wl_dict_lengths_to(dict, call.text(last), array, size) }
    end

    # For each word, a number that it shares with just the words that a ladder joins it to.
    def components
      by_word { |dict, array| Native.wl_dict_components(dict, array, size) }
    end

    private

    def puzzle_struct(call, avoid: [], **options)
      numbers = PUZZLE_NUMBERS.to_h { |name, bits| [name, Values.number(name, options.fetch(name, 0), bits)] }
      flags = Values.flags(options.except(:end, *numbers.keys), %i[unique])
      call.struct(Native::PuzzleOptions, { avoid: avoid },
                  end: call.optional_text(options[:end]), flags: flags, **numbers)
    end

    def by_word
      array = FFI::MemoryPointer.new(:uint32, size + 1)
      @handle.use { |dict| Call.answer(yield(dict, array)) }
      zip(array.read_array_of_uint32(size)).to_h
    end
  end
end
