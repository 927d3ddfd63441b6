# Surplus defaults are dropped from the front.
# level: detail
# needs: functions
# exercises: initialize_locals
# since: 3.9
def f(a, b):
    return a, b
f.__defaults__ = 1, 2, 3
print(f(), f(0))
