# A handler that does not run leaves its name alone.
# level: language
# needs: exceptions, builtin KeyError, builtin ValueError
# exercises: codegen_try_except
# since: 3.9
e = "kept"
try:
    raise KeyError
except ValueError as e:
    pass
except KeyError:
    pass
print(e)
