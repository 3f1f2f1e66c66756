# frozen_string_literal: true

# The installed gem as a guest in its process: memory, closing and signals.

require 'minitest/autorun'
require 'timeout'
require 'tmpdir'
require 'wordladder'

# Loops run in a child, so that its peak is theirs alone.
class MemoryTest < Minitest::Test
  def assert_level(&loop)
    child = fork do
      loop.call
      exit!(File.read('/proc/self/status')[/VmHWM:\s*(\d+)/, 1].to_i / 1024 / 10)
    end
    assert_operator Process.wait2(child)[1].exitstatus * 10, :<, 300, 'peak megabytes'
  end

  def test_dropped_listings_are_freed
    english = Wordladder::Dictionary.english
    assert_level { 120.times { english.ladders_of_length('cold', 'warm', 12, max_ladders: 100_000) } }
  end

  def test_dropped_tables_are_freed
    assert_level { 40.times { Wordladder::Dictionary.english(table_bytes: 50_000_000) } }
  end

  # The warning is printed when the dictionary has just been made.
  def test_an_exception_as_the_call_returns_leaks_nothing
    words = ('0000'..'4999').to_a
    assert_level do
      Warning.define_singleton_method(:warn) { |*| throw :interrupted }
      100.times { catch(:interrupted) { Wordladder::Dictionary.new(words, common: %w[x], table_bytes: 20_000_000) } }
    end
  end
end

# What was closed or interrupted.
class StoppingTest < Minitest::Test
  def assert_closed(&use)
    assert_match 'close', assert_raises(Wordladder::Error, &use).message
  end

  def test_use_after_close_is_an_error
    dictionary = Wordladder::Dictionary.new(%w[cat cot])
    ladders = dictionary.all_ladders('cat', 'cot')
    2.times { dictionary.close }
    assert_closed { dictionary.ladder_length('cat', 'cot') }
    assert_closed { dictionary.to_a }
    assert_equal %w[cat cot], ladders.first
    2.times { ladders.close }
    assert_closed { ladders.first }
  end

  def test_close_waits_for_no_call_and_spoils_none
    dictionary = Wordladder::Dictionary.new('0000'..'9999')
    asking = Thread.new { dictionary.longest }
    Thread.pass while asking.status == 'run'
    dictionary.close
    assert_equal 5, asking.value.size
  end

  def test_reading_a_pipe_can_be_interrupted
    Dir.mktmpdir do |folder|
      File.mkfifo(pipe = "#{folder}/pipe")
      child = fork { Wordladder.load_words(pipe) }
      File.open(pipe, 'w') do
        Process.kill('TERM', child)
        assert_equal Signal.list['TERM'], Timeout.timeout(60) { Process.wait2(child)[1].termsig }
      end
    end
  end
end
