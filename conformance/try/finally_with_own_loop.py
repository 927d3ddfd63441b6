# A loop with break inside finally leaves the pending exception alone.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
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
