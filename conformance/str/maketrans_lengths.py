# The strings must be equally long, and a key one character.
# level: language
# needs: exceptions, builtin ValueError, builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
try:
    str.maketrans("ab", "x")
except ValueError:
    print("ValueError")
try:
    str.maketrans({"ab": 1})
except ValueError:
    print("ValueError")
