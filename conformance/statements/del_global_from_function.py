# A function deletes a name that it declares global.
# level: language
# needs: functions, global, del, exceptions, builtin NameError
# exercises: DELETE_GLOBAL
# since: 3.9
x = 1
def f():
    global x
    del x
f()
try:
    x
except NameError:
    print("NameError")
try:
    f()
except NameError:
    print("NameError")
