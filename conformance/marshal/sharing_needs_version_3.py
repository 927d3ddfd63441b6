# Shared objects stay shared from version 3.
# level: detail
# needs: import marshal
# exercises: w_ref
# since: 3.9
import marshal

a = []
for version in 2, 3:
    x, y = marshal.loads(marshal.dumps([a, a], version))
    print(x is y)
