# A member that is unequal to itself is found by identity.
# level: language
# needs:
# exercises: set_lookkey
# since:
NAN = float("nan")
s = {NAN}
s.add(NAN)
print(len(s), NAN in s)
