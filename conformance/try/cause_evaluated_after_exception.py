# raise evaluates the exception and then the cause.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since:
def v(tag):
    print(tag)
    return KeyError
try:
    raise v("exception") from v("cause")
except KeyError:
    print("KeyError")
