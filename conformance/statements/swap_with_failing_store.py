# Targets bound before a failing one keep their new values.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: apply_static_swaps
# since: 3.9
def f(a, b):
    try:
        a, None[0], b = b, 0, a
    except TypeError:
        print("TypeError")
    print(a, b)
f(1, 2)
