# The name after `as` is unbound when the handler ends.
error = "before"
try:
    raise KeyError
except KeyError as error:
    pass
print("error" in globals())
