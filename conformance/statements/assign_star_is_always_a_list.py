# A starred target gets a new list, whatever the source.
# level: language
# needs: starred-assignment
# exercises: UNPACK_EX
# since: 3.9
*a, = (1, 2)
*b, = "xy"
source = [3]
*c, = source
print(a, b, c, c is source)
