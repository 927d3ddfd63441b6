# An error from closing the delegate is raised in the outer generator.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: gen_close
# since: 3.9
def inner():
    try:
        yield
    finally:
        raise KeyError
def outer():
    try:
        yield from inner()
    except KeyError:
        print("KeyError")
it = outer()
next(it)
it.close()
