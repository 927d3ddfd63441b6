# The count of allocated blocks rises and falls with the objects that are alive.
# level: detail
# needs: del, comprehensions, import sys, builtin abs, builtin object, builtin range
# exercises: sys_getallocatedblocks_impl
# since: 3.9
import sys
before = sys.getallocatedblocks()
objects = [object() for _ in range(10_000)]
during = sys.getallocatedblocks()
del objects
after = sys.getallocatedblocks()
# With the C library's allocator there is no count.
print(before == 0 or (during - before > 9_900 and abs(after - before) < 100))
