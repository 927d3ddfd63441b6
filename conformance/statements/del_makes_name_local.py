# del alone makes a name local to its function.
# level: language
# needs: functions, del, exceptions, builtin UnboundLocalError
# exercises: DELETE_FAST
# since: 3.9
x = 1
def f():
    del x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
print(x)
