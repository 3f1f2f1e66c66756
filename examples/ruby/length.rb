# frozen_string_literal: true

require 'wordladder'

puts Wordladder.ladder_length('hit', 'cog', %w[hot dot dog lot log cog])
