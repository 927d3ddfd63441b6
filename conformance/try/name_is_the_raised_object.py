# The handler's name is the very object that was raised.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
error = KeyError()
try:
    raise error
except KeyError as e:
    print(e is error)
