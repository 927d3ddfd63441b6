# Slices can be written from version 5.
# level: language
# needs:
# exercises: w_complex_object
# since:
import marshal

print(marshal.loads(marshal.dumps(slice(1, "a", None))))
try:
    marshal.dumps(slice(1), 4)
except ValueError:
    print("ValueError")
