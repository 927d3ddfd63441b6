# Only remove complains of a missing member.
# level: language
# needs: exceptions, sets, builtin KeyError
# exercises: set_remove_impl
# since: 3.9
s = {1, 2}
s.remove(1)
s.discard(1)
print(s)
try:
    s.remove((1, 2))
except KeyError as e:
    print(e.args)
