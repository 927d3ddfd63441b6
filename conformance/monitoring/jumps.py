# JUMP gives the source and the destination of each unconditional jump.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, comprehensions, code-objects, import sys, builtin getattr
# exercises: INSTRUMENTED_JUMP_FORWARD, INSTRUMENTED_JUMP_BACKWARD
# since: 3.14
from _watch import watch
def f():
    for x in 1, 0:
        if x:
            y = 1
        else:
            y = 2
        print(y, y, y, y, y)
watch(f, "JUMP")
