# A bare raise does not use the handler's name.
# level: language
# needs:
# exercises: do_raise
# since:
def f():
    try:
        raise KeyError
    except KeyError as e:
        e = ValueError()
        raise
try:
    f()
except KeyError:
    print("KeyError")
