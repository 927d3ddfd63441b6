# Copies and unions of a proxy are plain dicts, and |= is refused.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: mappingproxy_or
# since: 3.9
p = type(type.__dict__)({"a": 1})
print(p.copy(), p | {"b": 2}, {"a": 0} | p, p == {"a": 1})
try:
    p |= {}
except TypeError:
    print("TypeError")
