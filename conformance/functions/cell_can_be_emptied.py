# An emptied cell raises ValueError, and its variable NameError.
# level: language
# needs: functions, del, exceptions, builtin NameError, builtin ValueError
# exercises: cell_get_contents
# since: 3.9
def outer(x):
    def f():
        return x
    return f
f = outer(1)
del f.__closure__[0].cell_contents
try:
    f.__closure__[0].cell_contents
except ValueError:
    print("ValueError")
try:
    f()
except NameError:
    print("NameError")
