# A copy outlives clear.
# level: language
# needs: builtin len, builtin range, builtin set
# exercises: set_clear_impl
# since: 3.9
s = set(range(20))
c = s.copy()
s.clear()
s.add(1)
print(s, len(c))
