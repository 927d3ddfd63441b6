# A copy outlives clear.
# level: language
# needs:
# exercises: set_clear_impl
# since:
s = set(range(20))
c = s.copy()
s.clear()
s.add(1)
print(s, len(c))
