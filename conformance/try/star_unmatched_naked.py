# A plain exception that no clause matches goes on unwrapped.
# level: language
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
def f():
    try:
        raise KeyError
    except* ValueError:
        pass
try:
    f()
except KeyError:
    print("KeyError")
