# The strings must be equally long, and a key one character.
# level: language
# needs:
# exercises: unicode_maketrans_impl
# since:
try:
    str.maketrans("ab", "x")
except ValueError:
    print("ValueError")
try:
    str.maketrans({"ab": 1})
except ValueError:
    print("ValueError")
