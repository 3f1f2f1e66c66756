# frozen_string_literal: true

# Grades ladders, one to a line: echo cat cot dot dog | ruby grade.rb WORDS.txt cat dog

require 'ffi'

# The parts of wordladder.h that grading needs. `blocking` lets other Ruby threads run meanwhile.
module Native
  extend FFI::Library
  ffi_lib ['libwordladder.so.0', 'wordladder']

  # wl_error
  class Details < FFI::Struct
    layout :position, :size_t, :message, [:char, 256]
  end

  attach_function :wl_strerror, [:int], :string
  attach_function :wl_words_load, %i[string pointer pointer pointer], :int, blocking: true
  attach_function :wl_words_array, [:pointer], :pointer
  attach_function :wl_words_count, [:pointer], :size_t
  attach_function :wl_words_free, [:pointer], :void
  attach_function :wl_dict_new, %i[pointer size_t pointer pointer pointer], :int, blocking: true
  attach_function :wl_dict_free, [:pointer], :void
  attach_function :wl_dict_ladder_length, %i[pointer string string], :int
  attach_function :wl_dict_check, %i[pointer string string pointer size_t pointer], :int
end

# Judges ladders against a word list.
class Grader
  Error = Class.new(StandardError)
  OK = 0
  UNFINISHED = 5
  FAULTS = { 1 => 'is not the first word', 2 => 'is not one move on', 3 => 'is not a word', 4 => 'is a repeat' }.freeze

  def initialize(path)
    words = create { |*outputs| Native.wl_words_load(path, nil, *outputs) }
    list = [Native.wl_words_array(words), Native.wl_words_count(words)]
    # A dictionary needs no other handle, so its finaliser may run in any order.
    @dict = FFI::AutoPointer.new(create { |*outputs| Native.wl_dict_new(*list, nil, *outputs) },
                                 Native.method(:wl_dict_free))
  ensure
    Native.wl_words_free(words)
  end

  def grade(first, last, ladder)
    verdict, at = check(first, last, ladder)
    return 'unfinished' if verdict == UNFINISHED
    return "wrong: #{ladder[at]} #{FAULTS.fetch(verdict)}" unless verdict == OK

    extra = ladder.size - answer(Native.wl_dict_ladder_length(@dict, first, last))
    extra.zero? ? 'par' : "#{extra} over par"
  end

  private

  def check(first, last, ladder)
    raise Error, 'a word holds a NUL character' if ladder.any? { |word| word.include?("\0") }

    # `strings` keeps the words alive: the array holds only their addresses.
    strings = ladder.map { |word| FFI::MemoryPointer.from_string(word) }
    array = FFI::MemoryPointer.new(:pointer, strings.size + 1).write_array_of_pointer(strings)
    at = FFI::MemoryPointer.new(:size_t)
    [answer(Native.wl_dict_check(@dict, first, last, array, strings.size, at)), at.read(:size_t)]
  end

  def create
    out = FFI::MemoryPointer.new(:pointer)
    details = Native::Details.new
    code = yield out, details
    message = details[:message].to_s.force_encoding(Encoding::UTF_8)
    raise Error, message if code.negative?

    warn message unless message.empty?
    out.read_pointer
  end

  def answer(result)
    raise Error, Native.wl_strerror(result) if result.negative?

    result
  end
end

abort 'usage: grade.rb WORDS BEGIN END < LADDERS' unless ARGV.size == 3
path, first, last = ARGV
begin
  grader = Grader.new(path)
rescue Grader::Error => e
  abort e.message
end

# As bytes, so that the library, not Ruby's locale, decides what is valid.
$stdin.binmode.each_line do |line|
  puts grader.grade(first, last, line.split)
rescue Grader::Error => e
  puts "unreadable: #{e.message}"
end
