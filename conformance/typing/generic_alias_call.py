# Calling an alias makes an instance of the origin, unchecked.
# level: language
# needs: builtin int, builtin list, builtin type
# exercises: ga_call
# since: 3.9
x = list[int]("ab")
print(x, type(x) is list)
