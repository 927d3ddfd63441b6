# A bare raise lets the exception end the program.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: RERAISE
# since: 3.9
try:
    int("x")
except ValueError:
    print("logged")
    raise
