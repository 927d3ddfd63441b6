# A bare raise outside a handler is a RuntimeError, also after one has ended.
# level: language
# needs: exceptions, builtin KeyError, builtin RuntimeError
# exercises: do_raise
# since: 3.9
try:
    raise KeyError
except KeyError:
    pass
try:
    raise
except RuntimeError:
    print("RuntimeError")
