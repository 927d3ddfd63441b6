# A mapping proxy offers the reading methods of its mapping.
# level: language
# needs: builtin len, builtin list, builtin reversed, builtin type
# exercises: mappingproxy_methods
# since: 3.9
p = type(type.__dict__)({"a": 1, "b": 2})
print(len(p), "a" in p, p.get("z"), p.get("z", 0), list(p), list(p.values()), list(p.items()), list(reversed(p)))
