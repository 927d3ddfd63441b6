# An exception in finally cancels a pending return and can be caught outside.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
def f():
    try:
        try:
            return 1
        finally:
            raise KeyError
    except KeyError:
        return 2
print(f())
