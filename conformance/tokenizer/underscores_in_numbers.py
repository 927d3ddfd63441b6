# Single underscores may separate digits and follow a prefix.
# level: language
# needs: floats, complex
# exercises: tok_decimal_tail
# since: 3.9
print(1_000, 0x_f_f, 0b_1_0, 0o_7, 1_0.0_1, 1e1_0, 1_0j, 0_0)
