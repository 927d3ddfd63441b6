# A bare `raise` in a called function re-raises the caller's exception.
# level: detail
# needs:
# exercises: do_raise
# since:
def again():
    raise
try:
    try:
        raise KeyError(1)
    except KeyError:
        again()
except KeyError as error:
    print(repr(error))
