# The count of allocated blocks stays right when freed blocks are used again.
# level: detail
# needs: del, comprehensions, import sys, builtin abs, builtin object, builtin range
# exercises: _PyInterpreterState_GetAllocatedBlocks
# since: 3.9
import sys
start = sys.getallocatedblocks()
for size in 5000, 2000, 9000:
    objects = [object() for _ in range(size)]
    held = sys.getallocatedblocks() - start
    del objects
    left = sys.getallocatedblocks() - start
    print(start == 0 or (abs(held - size) < 200 and abs(left) < 200))
