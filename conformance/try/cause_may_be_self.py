# An exception can be its own cause.
# level: language
# needs:
# exercises: do_raise
# since:
error = KeyError()
try:
    raise error from error
except KeyError:
    print("KeyError")
print(error.__cause__ is error)
