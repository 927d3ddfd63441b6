# A bare raise lets the exception end the program.
# level: language
# needs:
# exercises: RERAISE
# since:
try:
    int("x")
except ValueError:
    print("logged")
    raise
