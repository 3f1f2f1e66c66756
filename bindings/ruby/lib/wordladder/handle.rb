# frozen_string_literal: true

require_relative 'error'
require_relative 'native'

module Wordladder
  # Owns a wl_dict or a wl_ladders, until #close or garbage collection.
  class Handle
    # What the finaliser needs. It must not know the Handle, or it would keep that alive.
    Memory = Struct.new(:out, :release, :bytes) do
      def free(_object_id = nil)
        Thread.handle_interrupt(Object => :never) do
          pointer = out.read_pointer
          out.clear
          Native.public_send(release, pointer)
          weigh(0)
        end
      end

      def weigh(now)
        change = now - bytes
        self.bytes = now
        Native::Collector.rb_gc_adjust_memory_usage(change)
      end
    end

    # NULL once closed. Only for a call that lets no other thread run; the others go through #use.
    attr_reader :pointer

    # Yields the place where C is to put the object. It is owned from that moment, so a Timeout that
    # is raised as the call returns leaks nothing.
    def initialize(release)
      @users = 0
      @closed = false
      @memory = Memory.new(FFI::MemoryPointer.new(:pointer), release, 0)
      ObjectSpace.define_finalizer(self, @memory.method(:free))
      yield @memory.out
      @pointer = @memory.out.read_pointer
    ensure
      @memory&.free unless @pointer
    end

    # Tells the collector about how much C memory it would free, which it cannot see.
    def weigh(bytes)
      @memory.weigh(bytes)
    end

    # Yields the pointer, which stays valid even if another thread closes the object meanwhile.
    def use
      @users += 1
      begin
        pointer = @pointer
        @closed ? raise(Error.new('used after `close`', :null)) : yield(pointer)
      ensure
        @users -= 1
        @memory.free if @closed && @users.zero?
      end
    end

    def close
      @closed = true
      @pointer = FFI::Pointer::NULL
      @memory.free if @users.zero?
      nil
    end
  end
end
