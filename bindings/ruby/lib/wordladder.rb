# frozen_string_literal: true

require_relative 'wordladder/dictionary'
require_relative 'wordladder/files'

# Solves word ladders in any alphabet, and makes puzzles of them.
module Wordladder
  VERSION = Native.wl_version.force_encoding(Encoding::UTF_8).freeze
  LAYOUTS = %i[auto first_field all_fields lines].freeze
  private_constant :LAYOUTS, :Native, :Call, :Values, :Handle, :Files, :Series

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
      call = Call.new
      arguments = [call.bytes(Values.string(bytes)), bytes.bytesize, read_options(call, **options)]
      Call.taking { |out| Call.report { |details| Native.wl_words_parse(*arguments, out, details) } }
    end

    # parse_words on the contents of a file or pipe.
    def load_words(path, **options)
      parse_words(Files.read(Values.text(File.path(path).b)), **options)
    end

    private

    def read_options(call, encoding: nil, layout: :auto, skip_lines: 0, column: nil)
      raise ArgumentError, "`layout` must be one of #{LAYOUTS}" unless LAYOUTS.include?(layout)

      call.struct(Native::ReadOptions,
                  encoding: call.optional_text(encoding), layout: LAYOUTS.index(layout),
                  skip_lines: Values.number(:skip_lines, skip_lines), column: call.optional_text(column))
    end
  end
end
