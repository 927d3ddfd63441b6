# Raising again without from keeps the earlier cause.
# level: language
# needs:
# exercises: do_raise
# since:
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
