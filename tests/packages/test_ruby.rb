# frozen_string_literal: true

# The installed gem: the shared cases, and its manners.

require 'json'
require 'minitest/autorun'
require 'wordladder'

ROOT = File.expand_path('../..', __dir__)
Dictionary = Wordladder::Dictionary

# tests/cases.json
class SharedCasesTest < Minitest::Test
  SPECIAL = {
    'one_call' => ->(_, *args) { Wordladder.ladder_length(*args) },
    'parse_words' => ->(_, text, **options) { Wordladder.parse_words(text, **options) },
    'new' => ->(_, words, **options) { Dictionary.new(words, **options).to_a },
    'words' => ->(dictionary) { dictionary.to_a },
    'contains' => ->(dictionary, word) { dictionary.include?(word) }
  }.freeze

  def keywords(options)
    options.to_h.to_h do |name, value|
      [name.to_sym, { 'seed' => :to_i, 'layout' => :to_sym }.fetch(name, :itself).to_proc[value]]
    end
  end

  def result_of(dictionary, row)
    call = SPECIAL.fetch(row['call']) { row['call'].to_sym.to_proc }
    result = call.call(dictionary, *row['args'], **keywords(row['with']))
    JSON.parse([result.is_a?(Wordladder::Ladders) ? listed(result) : result].to_json)
  end

  def listed(ladders)
    ladders.to_a.tap { |all| assert_equal all.size, ladders.count }
  end

  def check_failure(dictionary, row)
    error = assert_raises(Wordladder::Error, row.inspect) { result_of(dictionary, row) }
    assert_equal row.values_at('error', 'position'), [error.code.to_s.upcase, error.position]
    assert_includes error.message, row.fetch('says', '')
  end

  def dictionary_of(group)
    return Dictionary.english(**keywords(group['options'])) if group['english']

    Dictionary.new(group['words'] || Wordladder.load_words("#{ROOT}/#{group['file']}"), **keywords(group['options']))
  end

  JSON.parse(File.read("#{ROOT}/tests/cases.json", encoding: 'UTF-8')).each do |group|
    define_method("test_#{group['name']}") do
      dictionary = dictionary_of(group)
      group['cases'].each do |row|
        assert_output('', row['warns'] ? Regexp.new(Regexp.escape(row['warns'])) : '') do
          row['error'] ? check_failure(dictionary, row) : assert_equal([row['gives']], result_of(dictionary, row))
        end
      end
    end
  end
end

# What is particular to Ruby.
class MannersTest < Minitest::Test
  WORDS = %w[cold cord card ward warm café].freeze

  def test_strings_go_in_any_encoding_and_come_back_as_utf8
    dictionary = Dictionary.new(WORDS.map { |word| word.encode('UTF-16LE') })
    ladder = dictionary.ladder('cafe'.b, 'café'.encode('ISO-8859-1'))
    assert_equal [%w[cafe café], [Encoding::UTF_8]], [ladder, (ladder + dictionary.to_a).map(&:encoding).uniq]
    assert_equal :encoding, assert_raises(Wordladder::Error) { dictionary.index("\xED\xA0\x80") }.code
  end

  def test_a_dictionary_is_enumerable
    dictionary = Dictionary.new(WORDS.lazy.map(&:itself))
    assert_equal [6, %w[ward warm], 'warm', nil],
                 [dictionary.size, dictionary.grep(/^w/), dictionary[-1], dictionary[6]]
  end

  def easy_year
    Dictionary.english.puzzles(365, seed: 2027, letters: 4, differences: 3, length: 4)
  end

  def test_a_series_starts_afresh_each_time
    year = easy_year
    assert_predicate year, :any?
    year.first.each(&:upcase!).clear
    assert_equal [%w[warp cage], 365], [year.first.values_at(0, -1), year.to_a.size]
  end

  def test_a_series_can_be_gone_through_twice_at_once_until_it_is_closed
    year = easy_year
    assert_equal year.to_a, year.zip(year).map(&:last)
    year.close
    assert_match 'close', assert_raises(Wordladder::Error) { year.first }.message
  end

  def test_other_ladders_go_on_from_where_they_stopped
    ladders = Dictionary.new(%w[aa ab ba bb]).all_ladders('aa', 'bb')
    assert_equal [%w[aa ab bb], %w[aa ba bb], nil], Array.new(3) { ladders.first }
  end

  def test_errors_name_ruby_s_options
    assert_match 'layout: :first_field', assert_raises(Wordladder::Error) { Wordladder.parse_words("a b\nc d") }.message
    assert_equal :io, assert_raises(Wordladder::Error) { Wordladder.load_words('no such file') }.code
  end

  def test_untrimmed_extra_words_get_a_warning
    assert_output('', /most extra words end in/) { Dictionary.english(extra: ["qold\n"]) }
    assert_output('', /most extra words end in/) { Dictionary.english(extra: ["qold\n"], common: []) }
  end

  # RBS's checker would object first.
  unless ENV['RBS_TEST_TARGET']
    def test_misuse_raises_ruby_s_own_errors
      assert_raises(TypeError) { Dictionary.new('cold') }
      assert_raises(TypeError) { Dictionary.new([nil]) }
      assert_raises(ArgumentError) { Dictionary.english(ignore_accent: true) }
      assert_raises(ArgumentError) { Dictionary.new([]).puzzle(sed: 1) }
      assert_raises(RangeError) { Dictionary.new([]).puzzle(seed: -1) }
      assert_raises(RangeError) { Dictionary.new([]).puzzle(length: 2**32) }
    end

    def test_under_gc_stress
      GC.stress = true
      dictionary = Dictionary.new(WORDS, banned: %w[café], common: WORDS, rules: %w[ij])
      assert_equal %w[cold cord card ward warm], dictionary.puzzle(end: 'warm', avoid: %w[cord])
      assert_equal [:ok, 2], dictionary.check(%w[cold cord], 'cold', 'cord')
      assert_equal [%w[cold cord]], Dictionary.new(WORDS).ladders_of_length('cold', 'cord', 2, avoid: %w[a]).to_a
      assert_equal %w[a], Wordladder.parse_words("w\na", column: 'w', encoding: 'latin1')
    ensure
      GC.stress = false
    end
  end

  def test_threads_share_a_big_dictionary
    dictionary = Dictionary.new(('aaaa'..'gzzz').to_a)
    threads = Array.new(4) do
      Thread.new do
        Array.new(10) { GC.start || [dictionary.ladder_length('aaaa', 'bbbb'), dictionary.ladder('aaaa', 'aabb').size] }
      end
    end
    assert_equal [[5, 3]], threads.flat_map(&:value).uniq
  end
end
