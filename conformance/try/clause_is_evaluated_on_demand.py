# A handler's expression is evaluated only when an exception reaches it.
# level: language
# needs:
# exercises: codegen_try_except
# since:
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
