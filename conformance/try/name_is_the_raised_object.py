# The handler's name is the very object that was raised.
# level: language
# needs:
# exercises: codegen_try_except
# since:
error = KeyError()
try:
    raise error
except KeyError as e:
    print(e is error)
