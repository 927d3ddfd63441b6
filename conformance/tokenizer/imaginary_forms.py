# j or J after a decimal number makes it imaginary.
# level: language
# needs: complex
# exercises: parsenumber_raw
# since: 3.9
print(2j, 2J, .5j, 1.j, 1e2j)
