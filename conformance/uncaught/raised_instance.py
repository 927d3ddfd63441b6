# An uncaught exception ends the program after its earlier output.
# level: language
# needs:
# exercises: RAISE_VARARGS
# since:
print("before")
raise ValueError("bad")
print("after")
