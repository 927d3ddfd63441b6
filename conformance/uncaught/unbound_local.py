# An uncaught UnboundLocalError is reported by its own name.
# level: language
# needs: functions
# exercises: LOAD_FAST_CHECK
# since: 3.9
def f():
    print("in f")
    x += 1
f()
