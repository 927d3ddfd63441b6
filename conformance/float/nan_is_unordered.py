# Only != is true of NaN.
# level: language
# needs:
# exercises: float_richcompare
# since:
NAN = float("nan")
print(NAN == NAN, NAN != NAN, NAN < 1, NAN >= 1, NAN <= 10**400, 10**400 != NAN)
