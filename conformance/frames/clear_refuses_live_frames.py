# Neither a running nor a suspended frame can be cleared.
# level: detail
# needs: exceptions, generator-expressions, frames, import sys, builtin RuntimeError, builtin next
# exercises: frame_clear_impl
# since: 3.14
import sys
g = (n for n in "ab")
next(g)
for frame in sys._getframe(), g.gi_frame:
    try:
        frame.clear()
    except RuntimeError as error:
        print(error, frame.f_generator is g)
