# Calling an alias makes an instance of the origin, unchecked.
# level: language
# needs:
# exercises: ga_call
# since:
x = list[int]("ab")
print(x, type(x) is list)
