# No data is an EOFError.
# level: language
# needs:
# exercises: r_object
# since:
import marshal

try:
    marshal.loads(b"")
except EOFError:
    print("EOFError")
