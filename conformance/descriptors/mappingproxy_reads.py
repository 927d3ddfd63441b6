# A mapping proxy offers the reading methods of its mapping.
# level: language
# needs:
# exercises: mappingproxy_methods
# since:
p = type(type.__dict__)({"a": 1, "b": 2})
print(len(p), "a" in p, p.get("z"), p.get("z", 0), list(p), list(p.values()), list(p.items()), list(reversed(p)))
