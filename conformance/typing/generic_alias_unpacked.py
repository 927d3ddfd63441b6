# Iterating an alias gives its one unpacked form.
# level: language
# needs: builtin int, builtin tuple
# exercises: ga_iternext
# since: 3.11
starred, = tuple[int]
print(starred.__unpacked__, tuple[int].__unpacked__, starred == tuple[int])
