# Conversion to float rounds a tie to the even neighbour.
# level: language
# needs: big-ints, builtin float, builtin int
# exercises: PyLong_AsDouble
# since: 3.9
print(
    float(2**53 + 1), float(2**53 + 3), int(float(2**100 + 2**47)), int(float(2**100 + 2**47 + 1))
)
