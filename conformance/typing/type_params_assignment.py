# A function's __type_params__ takes only a tuple.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: function___type_params___set_impl
# since: 3.12
def f():
    pass
f.__type_params__ = (1,)
try:
    f.__type_params__ = [1]
except TypeError:
    print("TypeError")
print(f.__type_params__)
