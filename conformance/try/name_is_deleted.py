# The name after `as` is unbound when the handler ends.
# level: detail
# needs: exceptions, builtin KeyError, builtin globals
# exercises: codegen_try_except
# since: 3.9
error = "before"
try:
    raise KeyError
except KeyError as error:
    pass
print("error" in globals())
