# A set's members are written in the order of their bytes.
# level: detail
# needs:
# exercises: w_complex_object
# since:
import marshal

print(marshal.dumps({256, 1, 2}, 2))
