# Inside brackets, colons, marks and braces belong to the key.
# level: language
# needs:
# exercises: parse_field
# since: 3.9
print("{0[:]}{0[!]}{0[}]}{0[a.b]}".format({":": 1, "!": 2, "}": 3, "a.b": 4}))
