# Only != is true of NaN.
# level: language
# needs: big-ints, builtin float
# exercises: float_richcompare
# since: 3.9
NAN = float("nan")
print(NAN == NAN, NAN != NAN, NAN < 1, NAN >= 1, NAN <= 10**400, 10**400 != NAN)
