# A loop with break inside finally leaves the pending exception alone.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_try_finally
# since: 3.9
def f():
    try:
        raise KeyError
    finally:
        for i in 1, 2:
            print(i)
            break
try:
    f()
except KeyError:
    print("KeyError")
