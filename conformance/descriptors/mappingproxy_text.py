# A proxy's str is its mapping's, and its hash too.
# level: detail
# needs: exceptions, builtin TypeError, builtin hash, builtin int, builtin repr, builtin str, builtin type
# exercises: mappingproxy_repr
# since: 3.12
Proxy = type(type.__dict__)
p = Proxy({1: 2})
print(str(p), repr(p), Proxy("ab")[1], hash(Proxy("ab")) == hash("ab"), Proxy[int, str])
try:
    hash(p)
except TypeError as e:
    print(e)
try:
    p |= p
except TypeError as e:
    print(e)
try:
    Proxy([])
except TypeError as e:
    print(e)
