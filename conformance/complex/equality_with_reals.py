# A complex number equals a real one exactly or not at all.
# level: language
# needs: floats, complex, big-ints, builtin complex
# exercises: complex_richcompare
# since: 3.9
print(1 + 0j == 1, 1.5 == 1.5 + 0j, 1 + 1j == 1, complex(2**53) == 2**53 + 1, 1j != 10**400)
