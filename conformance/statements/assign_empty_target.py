# An empty target list accepts only an empty iterable.
# level: language
# needs: exceptions, builtin ValueError
# exercises: UNPACK_SEQUENCE
# since: 3.9
() = []
[] = ""
try:
    () = [1]
except ValueError:
    print("ValueError")
