# loads reads one value from any buffer, and ignores the rest.
# level: detail
# needs: exceptions, bytes, import marshal, builtin TypeError, builtin bytearray
# exercises: marshal_loads_impl
# since: 3.9
import marshal

print(marshal.loads(bytearray(marshal.dumps(1) + b"rest")))
try:
    marshal.loads("N")
except TypeError:
    print("TypeError")
