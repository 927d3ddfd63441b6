# Number literals in every base and form.
# level: language
# needs: floats, complex, big-ints
# exercises: parsenumber_raw
# since: 3.9
print(0b1_0, 0o17, 0xF_f, 1_000, 00, 1., .5, 1e3, 1E-2, 1_0.0_1, 2j, 1.5e2J, 10 ** 30, 1e400)
