# Iteration gives strings and interpolations in order, without empty strings.
# level: language
# needs:
# exercises: templateiter_next
# since:
print([p if type(p) is str else p.value for p in t"{1}{2}a{3}"], list(t""))
