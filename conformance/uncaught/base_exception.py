# An exception outside Exception ends the program too.
# level: language
# needs:
# exercises: _PyErr_PrintEx
# since:
try:
    raise BaseException("low")
except Exception:
    print("caught")
finally:
    print("finally")
