# Every prefix of a value is an EOFError.
# level: detail
# needs: exceptions, floats, big-ints, bytes, slices, import marshal, builtin EOFError, builtin len, builtin range, builtin set, builtin sorted, builtin str
# exercises: r_string
# since: 3.9
import marshal

data = marshal.dumps([1, 2.0, "a", b"b", {3: (10**20,)}], 2)
seen = set()
for n in range(len(data)):
    try:
        marshal.loads(data[:n])
    except EOFError as e:
        seen.add(str(e))
print(sorted(seen))
