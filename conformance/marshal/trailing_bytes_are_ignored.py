# loads reads one value from any buffer, and ignores the rest.
# level: language
# needs:
# exercises: marshal_loads_impl
# since:
import marshal

print(marshal.loads(bytearray(marshal.dumps(1) + b"rest")))
try:
    marshal.loads("N")
except TypeError:
    print("TypeError")
