# __globals__ is the module's dict and cannot be replaced.
# level: language
# needs: functions, exceptions, builtin AttributeError, builtin globals
# exercises: func_memberlist
# since: 3.9
def f():
    pass
print(f.__globals__ is globals())
try:
    f.__globals__ = {}
except AttributeError:
    print("AttributeError")
