# The bounds of a slice target are evaluated after the value and the container.
# level: language
# needs: functions, slices
# exercises: STORE_SLICE
# since: 3.9
def f(v):
    print(v)
    return v
f([1, 2, 3])[f(0):f(2)] = f("z")
