# repr keeps printable characters, and escapes others in the shortest form.
# level: language
# needs: builtin repr
# exercises: unicode_repr
# since: 3.9
print(repr("\xe9\u20ac\U0001f600"), repr("\xa0\u200b\ud800\U000e0001\U0010ffff"))
