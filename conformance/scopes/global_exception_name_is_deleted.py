# A global named by except-as is deleted after the handler.
# level: language
# needs: functions, global, exceptions, builtin KeyError, builtin NameError
# exercises: DELETE_GLOBAL
# since: 3.9
e = 1
def f():
    global e
    try:
        raise KeyError
    except KeyError as e:
        pass
f()
try:
    e
except NameError:
    print("NameError")
