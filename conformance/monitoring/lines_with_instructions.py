# A line is reported before its first instruction.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, comprehensions, code-objects, import sys, builtin getattr
# exercises: INSTRUMENTED_INSTRUCTION, INSTRUMENTED_LINE
# since: 3.12
from _watch import watch
def f():
    x = 1
    return x
watch(f, "LINE", "INSTRUCTION")
