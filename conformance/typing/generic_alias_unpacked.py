# Iterating an alias gives its one unpacked form.
# level: language
# needs:
# exercises: ga_iternext
# since:
starred, = tuple[int]
print(starred.__unpacked__, tuple[int].__unpacked__, starred == tuple[int])
