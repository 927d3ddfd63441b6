# Clearing the frame of a fresh generator ends it, and a suspended one refuses.
# level: detail
# needs: functions, exceptions, generators, frames, builtin RuntimeError, builtin list, builtin next
# exercises: frame_clear_impl
# since: 3.13
def g():
    yield 1
a, b = g(), g()
a.gi_frame.clear()
next(b)
try:
    b.gi_frame.clear()
except RuntimeError as e:
    print(e)
print(list(a))
