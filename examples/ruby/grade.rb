# frozen_string_literal: true

# Grades ladders, one to a line: echo cat cot dot dog | ruby grade.rb WORDS.txt cat dog

require 'wordladder'

FAULTS = { wrong_start: 'is not the first word', not_a_move: 'is not one move on',
           not_a_word: 'is not a word', repeated: 'is a repeat' }.freeze

def advice(dictionary, ladder, last)
  way, kept = dictionary.hint(ladder, last)
  return 'there is no hint' unless way

  kept < ladder.size ? "go back to #{way[0]}" : "try #{way[1]}"
end

def grade(dictionary, ladder, first, last)
  verdict, at = dictionary.check(ladder, first, last)
  return "unfinished: #{advice(dictionary, ladder, last)}" if verdict == :unfinished
  return "wrong: #{ladder[at]} #{FAULTS.fetch(verdict)}" unless verdict == :ok

  extra = ladder.size - dictionary.ladder_length(first, last)
  extra.zero? ? 'par' : "#{extra} over par"
end

abort 'usage: grade.rb WORDS BEGIN END < LADDERS' unless ARGV.size == 3
begin
  dictionary = Wordladder::Dictionary.new(Wordladder.load_words(ARGV[0]))
rescue Wordladder::Error => e
  abort e.message
end

# As bytes, so that the library, not Ruby's locale, decides what is valid.
$stdin.binmode.each_line do |line|
  puts grade(dictionary, line.split, ARGV[1], ARGV[2])
rescue Wordladder::Error => e
  puts "unreadable: #{e.message}"
end
