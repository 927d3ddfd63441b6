# __closure__ has a cell for each free variable, or is None.
# level: language
# needs: functions, exceptions, builtin AttributeError, builtin len
# exercises: func_memberlist
# since: 3.9
def outer(a, b):
    def f():
        return b
    return f
f = outer(1, 2)
print(outer.__closure__, len(f.__closure__), f.__closure__[0].cell_contents)
try:
    f.__closure__ = ()
except AttributeError:
    print("AttributeError")
