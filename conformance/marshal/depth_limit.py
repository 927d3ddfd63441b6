# Nesting is limited to 2,000 levels in both directions.
# level: detail
# needs: exceptions, bytes, import marshal, builtin ValueError, builtin range
# exercises: w_object
# since: 3.9
import marshal

x = None
for n in range(1999):
    x = [x]
data = marshal.dumps(x, 2)
marshal.loads(data)
try:
    marshal.dumps([x])
except ValueError as e:
    print(e)
try:
    marshal.loads(b")\1" + data)
except ValueError as e:
    print(e)
