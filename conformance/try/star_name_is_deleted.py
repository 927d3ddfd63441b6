# The name of an except* clause is deleted afterwards.
# level: language
# needs:
# exercises: codegen_try_star_except
# since:
try:
    raise KeyError
except* KeyError as g:
    pass
try:
    g
except NameError:
    print("NameError")
