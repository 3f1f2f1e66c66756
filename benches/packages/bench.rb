# frozen_string_literal: true

# Usage: bench.rb NANOSECONDS_IN_C

require 'benchmark'
require 'wordladder'

english = Wordladder::Dictionary.english(edition: 1)
abort 'wrong answer' unless english.ladder_length('cold', 'card') == 3
rounds = Array.new(50) { Benchmark.realtime { 20_000.times { english.ladder_length('cold', 'card') } } }
query = (1e9 * rounds.min / 20_000).round
puts "a query: #{query} ns, #{query - Integer(ARGV.fetch(0))} ns over C (target 1000)"
