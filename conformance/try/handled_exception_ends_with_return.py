# Returning from a handler restores the caller's exception.
# level: language
# needs:
# exercises: POP_EXCEPT
# since:
def inner():
    try:
        raise ValueError
    except ValueError:
        return
try:
    raise KeyError
except KeyError:
    inner()
    try:
        raise
    except KeyError:
        print("KeyError")
