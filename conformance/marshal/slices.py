# Slices can be written from version 5.
# level: detail
# needs: exceptions, import marshal, builtin ValueError, builtin slice
# exercises: w_complex_object
# since: 3.14
import marshal

print(marshal.loads(marshal.dumps(slice(1, "a", None))))
try:
    marshal.dumps(slice(1), 4)
except ValueError:
    print("ValueError")
