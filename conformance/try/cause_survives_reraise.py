# Raising again without from keeps the earlier cause.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError, builtin type
# exercises: do_raise
# since: 3.9
error = KeyError()
try:
    raise error from ValueError()
except KeyError:
    print("KeyError")
try:
    raise error
except KeyError:
    print("KeyError")
print(type(error.__cause__) is ValueError)
