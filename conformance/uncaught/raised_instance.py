# An uncaught exception ends the program after its earlier output.
# level: language
# needs: exceptions, builtin ValueError
# exercises: RAISE_VARARGS
# since: 3.9
print("before")
raise ValueError("bad")
print("after")
