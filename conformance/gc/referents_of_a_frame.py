# A frame that has ended lists its caller first, and its variables last.
# level: detail
# needs: functions, comprehensions, floats, frames, import gc, import sys, builtin type
# exercises: frame_traverse
# since: 3.11
import gc, sys
def inner(value):
    return sys._getframe()
print([type(it).__name__ for it in gc.get_referents(inner(1.5))])
