# continue from a handler leaves no exception being handled.
# level: language
# needs:
# exercises: POP_EXCEPT
# since:
for i in 1, 2:
    try:
        raise KeyError
    except KeyError:
        continue
try:
    raise
except RuntimeError:
    print("RuntimeError")
