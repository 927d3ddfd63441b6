# The name after `as` is unbound when the handler ends.
# level: detail
# needs:
# exercises: codegen_try_except
# since:
error = "before"
try:
    raise KeyError
except KeyError as error:
    pass
print("error" in globals())
