# frozen_string_literal: true

require_relative 'wordladder/dictionary'

# Solves word ladders in any alphabet, and makes puzzles of them.
module Wordladder
  VERSION = Native.wl_version.force_encoding(Encoding::UTF_8).freeze
  LAYOUTS = %i[auto first_field all_fields lines].freeze
  private_constant :LAYOUTS, :Native, :Call, :Values

  class << self
    # The number of words in a shortest ladder through +words+, or 0. +last+ must be among them.
    # Case matters, and nothing is trimmed.
    def ladder_length(first, last, words)
      call = Call.new
      Call.answer(Native.wl_ladder_length(call.text(first), call.text(last), *call.list(words)))
    end

    # The words in the bytes of a file: lines, a CSV or TSV table, JSON, or a Hunspell .dic.
    # +encoding+ is a WHATWG label, and +column+ a table's header or a JSON member.
    def parse_words(bytes, **options)
      read(**options) do |call, *rest|
        Native.wl_words_parse(call.bytes(Values.string(bytes)), bytes.bytesize, *rest)
      end
    end

    # parse_words on the contents of a file.
    def load_words(path, **options)
      read(**options) { |call, *rest| Native.wl_words_load(call.text(File.path(path).b), *rest) }
    end

    private

    def read(encoding: nil, layout: :auto, skip_lines: 0, column: nil)
      raise ArgumentError, "`layout` must be one of #{LAYOUTS}" unless LAYOUTS.include?(layout)

      call = Call.new
      options = call.struct(Native::ReadOptions,
                            encoding: call.optional_text(encoding), layout: LAYOUTS.index(layout),
                            skip_lines: Values.number(:skip_lines, skip_lines), column: call.optional_text(column))
      Call.take(call.create { |*outputs| yield call, options, *outputs })
    end
  end
end
