# Clearing the frame of a fresh generator ends it, and a suspended one refuses.
# level: detail
# needs:
# exercises: frame_clear_impl
# since:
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
