# A function takes arbitrary attributes in its __dict__.
# level: language
# needs: functions, del, exceptions, builtin AttributeError
# exercises: func_getsetlist
# since: 3.9
def f():
    pass
f.x = 1
print(f.__dict__)
del f.x
try:
    f.x
except AttributeError:
    print("AttributeError")
