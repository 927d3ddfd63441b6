# A test against None, or a negated one, reports the side that it takes.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, comprehensions, code-objects, import sys, builtin getattr
# exercises: INSTRUMENTED_POP_JUMP_IF_NONE, INSTRUMENTED_POP_JUMP_IF_NOT_NONE, INSTRUMENTED_POP_JUMP_IF_TRUE
# since: 3.14
from _watch import watch
def f():
    for x in None, 1:
        if x is None:
            pass
        if x is not None:
            pass
        if not x:
            pass
watch(f, "BRANCH_LEFT", "BRANCH_RIGHT")
