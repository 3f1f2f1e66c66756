# frozen_string_literal: true

require_relative 'error'

module Wordladder
  # Reads a file for load_words. Ruby's own reading can be interrupted; the library's cannot.
  module Files
    MAX_BYTES = 2**30
    CHUNK_BYTES = 2**20

    class << self
      def read(path)
        bytes = File.open(path, 'rb') { |file| within_limit(file) }
        bytes or raise Error.new("over 1 GiB, too big for a word list: #{path.inspect}; check the path", :limit)
      rescue Errno::ENOENT
        raise Error.new("no such file: #{path.inspect}; check the path", :io)
      rescue SystemCallError => e
        raise Error.new("cannot read the file (#{e.class.new.message}): #{path.inspect}", :io)
      end

      private

      # A pipe's size is 0, and a file may grow.
      def within_limit(file)
        return if file.size > MAX_BYTES

        bytes = String.new
        chunk = String.new
        bytes << chunk while bytes.size <= MAX_BYTES && file.read(CHUNK_BYTES, chunk)
        bytes if bytes.size <= MAX_BYTES
      end
    end
  end
end
