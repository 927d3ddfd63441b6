# A field that is not all digits is a keyword.
# level: language
# needs: call-unpacking
# exercises: get_integer
# since: 3.9
print("{-1}{ 0}{a b}{1x}".format(**{"-1": 1, " 0": 2, "a b": 3, "1x": 4}))
