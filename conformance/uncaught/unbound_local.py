# An uncaught UnboundLocalError is reported by its own name.
# level: language
# needs:
# exercises: LOAD_FAST_CHECK
# since:
def f():
    print("in f")
    x += 1
f()
