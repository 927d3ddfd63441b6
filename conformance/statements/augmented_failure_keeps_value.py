# A failed augmented assignment leaves the variable bound.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: BINARY_OP
# since: 3.9
def f(s):
    s += "b"
    try:
        s += 1
    except TypeError:
        print("TypeError")
    print(s)
f("a")
