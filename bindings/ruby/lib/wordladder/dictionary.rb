# frozen_string_literal: true

require_relative 'games'
require_relative 'ladders'

module Wordladder
  # A word list prepared for many questions. Threads may share one. It enumerates its words.
  class Dictionary
    include Enumerable

    # In the order of their bits.
    FLAGS = %i[match_case lowercase_only letters_only add_remove anagram ignore_accents turkic graphemes jamo].freeze
    LADDER_FLAGS = %i[common_only familiar_first no_shortcuts].freeze
    # Up to this many words, a length takes too little time to be worth letting other threads run.
    QUICK_SIZE = 100_000
    private_constant :FLAGS, :LADDER_FLAGS, :QUICK_SIZE

    attr_reader :size

    # A dictionary of the bundled English list, with its common words unless +common+ is given.
    def self.english(**options)
      list = ->(name) { File.readlines("#{__dir__}/../../words/#{name}.txt", chomp: true, encoding: 'UTF-8') }
      new(list.call('english'), **{ common: list.call('common') }.merge(options))
    end

    # The keywords are the lists banned, common and rules; max_steps and table_bytes; and the flags.
    def initialize(words, max_steps: 0, table_bytes: 0, **options)
      call = Call.new
      lists = options.slice(:banned, :common, :rules)
      struct = call.struct(Native::DictOptions, lists,
                           flags: Values.flags(options.except(*lists.keys), FLAGS),
                           max_steps: Values.number(:max_steps, max_steps, Values::SIZE_BITS),
                           table_bytes: Values.number(:table_bytes, table_bytes, Values::SIZE_BITS))
      handle = call.create { |*outputs| Native.wl_dict_new(*call.list(words), struct, *outputs) }
      @handle = FFI::AutoPointer.new(handle, Native.method(:wl_dict_free))
      @size = Native.wl_dict_count(@handle)
    end

    def inspect
      "#<#{self.class} of #{size} words>"
    end

    # The word at +index+ in word order, or nil.
    def [](index)
      raise TypeError, 'the index must be an Integer' unless index.is_a?(Integer)

      Values.utf8(Native.wl_dict_get(@handle, index % size)) if index.between?(-size, size - 1)
    end

    def each
      return enum_for(:each) { size } unless block_given?

      size.times { |index| yield self[index] }
      self
    end

    # The index of +word+ in word order, or nil.
    def index(word)
      found, index = Call.output(:size_t) { |out| Native.wl_dict_find(@handle, Values.text(word), out) }
      index if found == 1
    end

    def include?(word)
      word.is_a?(String) && !index(word).nil?
    end
    alias member? include?

    # The letters of any word as this dictionary counts them: a game's tiles.
    def letters(word)
      Call.words { |out| Native.wl_dict_letters(@handle, Values.text(word), out) } || []
    end

    # The words one move from +word+, in word order.
    def neighbors(word)
      Call.words { |out| Native.wl_dict_neighbors(@handle, Values.text(word), out) } || []
    end

    # The number of words in a shortest ladder, or 0. +first+ need not be in the dictionary.
    def ladder_length(first, last)
      if @size <= QUICK_SIZE
        Call.answer(Native.quick_ladder_length(@handle, Values.text(first), Values.text(last)))
      else
        call = Call.new
        Call.answer(Native.wl_dict_ladder_length(@handle, call.text(first), call.text(last)))
      end
    end

    # The most familiar of the shortest ladders, or nil. The conditions are avoid, common_only,
    # familiar_first and no_shortcuts.
    def ladder(first, last, **conditions)
      call = Call.new
      arguments = [call.text(first), call.text(last), conditions_struct(call, **conditions)]
      Call.words { |out| Native.wl_dict_ladder_with(@handle, *arguments, out) }
    end

    # Every shortest ladder. There can be very many, so look at its count.
    def all_ladders(first, last)
      call = Call.new
      Ladders.new(Call.output { |out| Native.wl_dict_all_ladders(@handle, call.text(first), call.text(last), out) }[1])
    end

    # The first +max_ladders+ ladders of exactly +length+ words, shortest or not.
    def ladders_of_length(first, last, length, **conditions)
      call = Call.new
      arguments = [call.text(first), call.text(last), Values.number(:length, length)]
      found = Call.output(:pointer, 'that the length is not 0, and that `familiar_first` is not set') do |out|
        Native.wl_dict_ladders_of_length(@handle, *arguments, conditions_struct(call, **conditions), out)
      end
      Ladders.new(found[1])
    end

    private

    def conditions_struct(call, avoid: [], max_ladders: 0, **flags)
      call.struct(Native::LadderOptions, { avoid: avoid },
                  max_ladders: Values.number(:max_ladders, max_ladders), flags: Values.flags(flags, LADDER_FLAGS))
    end
  end
end
