# The name of an except* clause is deleted afterwards.
# level: language
# needs: exceptions, except-star, builtin KeyError, builtin NameError
# exercises: codegen_try_star_except
# since: 3.11
try:
    raise KeyError
except* KeyError as g:
    pass
try:
    g
except NameError:
    print("NameError")
