# No data is an EOFError.
# level: detail
# needs: exceptions, bytes, import marshal, builtin EOFError
# exercises: r_object
# since: 3.9
import marshal

try:
    marshal.loads(b"")
except EOFError:
    print("EOFError")
