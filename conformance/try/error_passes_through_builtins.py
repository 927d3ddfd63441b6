# An exception raised in a callback comes out through the builtin that called it.
# level: language
# needs: functions, keyword-arguments, exceptions, builtin KeyError, builtin min, builtin sorted
# exercises: _PyEval_Vector
# since: 3.9
error = KeyError()
def key(x):
    raise error
for call in sorted, min:
    try:
        call([1], key=key)
    except KeyError as e:
        print(e is error)
