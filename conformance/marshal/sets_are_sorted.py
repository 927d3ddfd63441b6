# A set's members are written in the order of their bytes.
# level: detail
# needs: sets, import marshal
# exercises: w_complex_object
# since: 3.9
import marshal

print(marshal.dumps({256, 1, 2}, 2))
