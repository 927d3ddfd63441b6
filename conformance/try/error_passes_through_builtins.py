# An exception raised in a callback comes out through the builtin that called it.
# level: language
# needs:
# exercises: _PyEval_Vector
# since:
error = KeyError()
def key(x):
    raise error
for call in sorted, min:
    try:
        call([1], key=key)
    except KeyError as e:
        print(e is error)
