# Decimal, digit and numeric are widening classes.
# level: language
# needs:
# exercises: unicode_isdigit_impl
# since: 3.9
for c in "\u0663\xb2\xbd\u4e09-":
    print(c.isdecimal(), c.isdigit(), c.isnumeric())
