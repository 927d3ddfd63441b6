# A handler's expression is evaluated only when an exception reaches it.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
try:
    pass
except missing:
    pass
try:
    raise KeyError
except KeyError:
    print("first")
except missing:
    pass
