# raise evaluates the exception and then the cause.
# level: language
# needs: functions, exceptions, exception-chaining, builtin KeyError
# exercises: codegen_visit_stmt
# since: 3.9
def v(tag):
    print(tag)
    return KeyError
try:
    raise v("exception") from v("cause")
except KeyError:
    print("KeyError")
