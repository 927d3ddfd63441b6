# Iteration gives strings and interpolations in order, without empty strings.
# level: language
# needs: comprehensions, t-strings, builtin list, builtin str, builtin type
# exercises: templateiter_next
# since: 3.14
print([p if type(p) is str else p.value for p in t"{1}{2}a{3}"], list(t""))
