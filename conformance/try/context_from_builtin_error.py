# An error from a built-in operation gets a context too.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
def f():
    1 // 0
try:
    raise KeyError
except KeyError as outer:
    try:
        f()
    except ZeroDivisionError as e:
        print(e.__context__ is outer)
