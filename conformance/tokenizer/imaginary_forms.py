# j or J after a decimal number makes it imaginary.
# level: language
# needs:
# exercises: parsenumber_raw
# since:
print(2j, 2J, .5j, 1.j, 1e2j)
