# An exception can be its own cause.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError
# exercises: do_raise
# since: 3.9
error = KeyError()
try:
    raise error from error
except KeyError:
    print("KeyError")
print(error.__cause__ is error)
