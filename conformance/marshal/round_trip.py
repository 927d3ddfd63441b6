# Every supported type comes back equal and of the same type, in every version of the format.
# level: detail
# needs: floats, complex, big-ints, bytes, sets, import marshal, builtin StopIteration, builtin frozenset, builtin range, builtin repr, builtin tuple
# exercises: w_object, r_object
# since: 3.14
import marshal

values = [
    None, True, ..., StopIteration, -1, 2**31, -(2**100), 0.1, -0.0, 1e999, 1 - 2j, "", "é\ud800",
    "a" * 256, b"\0", (1, (2,)), tuple(range(256)), [[]], {1: {}}, {1, 2}, frozenset([3]),
]
for version in range(marshal.version + 1):
    print(version, repr(marshal.loads(marshal.dumps(values, version))) == repr(values))
