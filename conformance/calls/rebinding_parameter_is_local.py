# Rebinding a parameter leaves the caller's variable, and mutating it does not.
# level: language
# needs: functions
# exercises: STORE_FAST
# since: 3.9
def f(a, b):
    a = [0]
    b.append(0)
x, y = [], []
f(x, y)
print(x, y)
