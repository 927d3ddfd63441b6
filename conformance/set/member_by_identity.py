# A member that is unequal to itself is found by identity.
# level: language
# needs: sets, builtin float, builtin len
# exercises: set_lookkey
# since: 3.9
NAN = float("nan")
s = {NAN}
s.add(NAN)
print(len(s), NAN in s)
