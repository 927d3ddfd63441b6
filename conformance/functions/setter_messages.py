# Each attribute of a function has its message for a wrong value.
# level: detail
# needs: functions, del, exceptions, builtin TypeError, builtin setattr
# exercises: func_set_defaults
# since: 3.14
def f():
    pass
for name in "__name__", "__qualname__", "__code__", "__defaults__", "__kwdefaults__", "__annotations__", "__annotate__", "__type_params__", "__dict__":
    try:
        setattr(f, name, 1)
    except TypeError as e:
        print(e)
try:
    del f.__annotate__
except TypeError as e:
    print(e)
