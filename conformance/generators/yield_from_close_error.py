# An error from closing the delegate is raised in the outer generator.
# level: language
# needs:
# exercises: gen_close
# since:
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
