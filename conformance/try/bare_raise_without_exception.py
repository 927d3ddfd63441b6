# A bare raise outside a handler is a RuntimeError, also after one has ended.
# level: language
# needs:
# exercises: do_raise
# since:
try:
    raise KeyError
except KeyError:
    pass
try:
    raise
except RuntimeError:
    print("RuntimeError")
