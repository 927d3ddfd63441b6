# An exception runs each caller's finally on its way out.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: get_exception_handler
# since: 3.9
def f(n):
    try:
        if n == 0:
            raise KeyError
        f(n - 1)
    finally:
        print(n)
try:
    f(2)
except KeyError:
    print("KeyError")
