# An empty target list accepts only an empty iterable.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since:
() = []
[] = ""
try:
    () = [1]
except ValueError:
    print("ValueError")
