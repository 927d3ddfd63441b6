# Targets bound before a failing one keep their new values.
# level: language
# needs:
# exercises: apply_static_swaps
# since:
def f(a, b):
    try:
        a, None[0], b = b, 0, a
    except TypeError:
        print("TypeError")
    print(a, b)
f(1, 2)
