# An exception handled inside finally leaves the pending one alone.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
def f():
    try:
        raise KeyError
    finally:
        try:
            raise ValueError
        except ValueError:
            print("ValueError")
try:
    f()
except KeyError:
    print("KeyError")
