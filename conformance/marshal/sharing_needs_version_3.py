# Shared objects stay shared from version 3.
# level: detail
# needs:
# exercises: w_ref
# since:
import marshal

a = []
for version in 2, 3:
    x, y = marshal.loads(marshal.dumps([a, a], version))
    print(x is y)
