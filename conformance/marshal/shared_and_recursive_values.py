# From version 3 on, an object that occurs twice is read back as one.
# level: detail
# needs: import marshal
# exercises: w_ref
# since: 3.9
import marshal

shared = [1]
for version in 2, 3:
    a, b = marshal.loads(marshal.dumps([shared, shared], version))
    print(version, a is b)
shared.append({"self": shared})
print(marshal.loads(marshal.dumps(shared)))
