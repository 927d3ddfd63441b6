# After an inner handler ends, a bare raise raises the outer exception.
# level: language
# needs:
# exercises: POP_EXCEPT
# since:
def f():
    try:
        raise KeyError
    except KeyError:
        try:
            raise ValueError
        except ValueError:
            print("ValueError")
        raise
try:
    f()
except KeyError:
    print("KeyError")
