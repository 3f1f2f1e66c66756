# frozen_string_literal: true

require_relative 'games'
require_relative 'solving'

module Wordladder
  # A word list prepared for many questions. Threads may share one. It enumerates its words.
  class Dictionary
    include Enumerable

    # In the order of their bits.
    FLAGS = %i[match_case lowercase_only letters_only add_remove anagram ignore_accents turkic graphemes jamo].freeze
    BYTES_PER_WORD = 150
    # What english passes to new in place of words, so that a subclass's initialize runs.
    English = Struct.new(:edition, :extra)
    private_constant :FLAGS, :BYTES_PER_WORD, :English

    attr_reader :size

    # A dictionary of the bundled English list and the +extra+ words. It has the edition's common words
    # unless +common+ is given.
    def self.english(edition: 2, extra: [], **options)
      options[:common] = options[:common].to_a if options[:common].is_a?(Enumerable)
      # To C, no common words means the edition's. Here, as in new, it means that all are alike.
      return new(english(edition: edition, extra: extra, match_case: true), **options) if options[:common] == []

      new(English.new(Values.number(:edition, edition), extra), **options)
    end

    # The keywords are the lists banned, common and rules; max_steps and table_bytes; and the flags.
    def initialize(words, **options)
      if words.is_a?(English)
        build(words.extra, **options) { |*arguments| Native.wl_dict_english(words.edition, *arguments) }
      else
        build(words, **options) { |*arguments| Native.wl_dict_new(*arguments) }
      end
    end

    # Frees the memory now, not after garbage collection. Any later question is an error.
    def close
      @handle.close
    end

    def inspect
      "#<#{self.class} of #{size} words>"
    end

    # The word at +index+ in word order, or nil.
    def [](index)
      raise TypeError, 'the index must be an Integer' unless index.is_a?(Integer)

      @handle.use { |dict| Values.utf8(Native.wl_dict_get(dict, index % size)) if index.between?(-size, size - 1) }
    end

    def each
      return enum_for(:each) { size } unless block_given?

      size.times { |index| yield self[index] }
      self
    end

    # The index of +word+ in word order, or nil.
    def index(word)
      found, index = @handle.use { |dict| Call.indexed { |out| Native.wl_dict_find(dict, Values.text(word), out) } }
      index if found == 1
    end

    def include?(word)
      word.is_a?(String) && !index(word).nil?
    end
    alias member? include?

    # The common words, commonest first.
    def common
      ask_words(:wl_dict_common, []) || []
    end

    # The letters of any word as this dictionary counts them: a game's tiles.
    def letters(word)
      ask_words(:wl_dict_letters, [Values.text(word)]) || []
    end

    # The words one move from +word+, in word order.
    def neighbors(word)
      ask_words(:wl_dict_neighbors, [Values.text(word)]) || []
    end

    private

    def build(words, max_steps: 0, table_bytes: 0, **options)
      call = Call.new
      arguments = [*call.list(words), options_struct(call, max_steps, table_bytes, options)]
      @handle = Handle.new(:wl_dict_free) { |out| Call.report { |details| yield(*arguments, out, details) } }
      @size = Native.wl_dict_count(@handle.pointer)
      @max_steps = max_steps
      @handle.weigh(rough_bytes(table_bytes))
    end

    # A whole table takes less than half a byte for each pair of words.
    def rough_bytes(table_bytes)
      (BYTES_PER_WORD * size) + [table_bytes, size * size / 2].min
    end

    def options_struct(call, max_steps, table_bytes, options)
      lists = options.slice(:banned, :common, :rules)
      call.struct(Native::DictOptions, lists,
                  flags: Values.flags(options.except(*lists.keys), FLAGS),
                  max_steps: Values.number(:max_steps, max_steps, Values::SIZE_BITS),
                  table_bytes: Values.number(:table_bytes, table_bytes, Values::SIZE_BITS))
    end

    def ask_words(function, arguments, causes = nil)
      @handle.use { |dict| Call.words(causes) { |out| Native.public_send(function, dict, *arguments, out) } }
    end
  end
end
