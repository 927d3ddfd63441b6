# continue from a handler leaves no exception being handled.
# level: language
# needs: exceptions, builtin KeyError, builtin RuntimeError
# exercises: POP_EXCEPT
# since: 3.9
for i in 1, 2:
    try:
        raise KeyError
    except KeyError:
        continue
try:
    raise
except RuntimeError:
    print("RuntimeError")
