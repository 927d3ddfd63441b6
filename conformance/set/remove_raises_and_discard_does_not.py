# Only remove complains of a missing member.
# level: language
# needs:
# exercises: set_remove_impl
# since:
s = {1, 2}
s.remove(1)
s.discard(1)
print(s)
try:
    s.remove((1, 2))
except KeyError as e:
    print(e.args)
