# A handler that does not run leaves its name alone.
# level: language
# needs:
# exercises: codegen_try_except
# since:
e = "kept"
try:
    raise KeyError
except ValueError as e:
    pass
except KeyError:
    pass
print(e)
