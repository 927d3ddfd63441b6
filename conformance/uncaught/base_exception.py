# An exception outside Exception ends the program too.
# level: language
# needs: exceptions, builtin BaseException, builtin Exception
# exercises: _PyErr_PrintEx
# since: 3.9
try:
    raise BaseException("low")
except Exception:
    print("caught")
finally:
    print("finally")
