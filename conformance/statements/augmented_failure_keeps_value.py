# A failed augmented assignment leaves the variable bound.
# level: language
# needs:
# exercises: BINARY_OP
# since:
def f(s):
    s += "b"
    try:
        s += 1
    except TypeError:
        print("TypeError")
    print(s)
f("a")
