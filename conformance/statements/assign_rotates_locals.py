# Four locals are permuted by one assignment.
# level: language
# needs: functions
# exercises: swaptimize
# since: 3.9
def f(a, b, c, d):
    a, b, c = c, a, b
    print(a, b, c, d)
    d, c, b, a = a, b, c, d
    print(a, b, c, d)
f(1, 2, 3, 4)
