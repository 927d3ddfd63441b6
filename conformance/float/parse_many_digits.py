# A long mantissa and a large exponent cancel.
# level: language
# needs: builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(float("0." + "0" * 500 + "1e501"), float("1" + "0" * 500 + "e-500"), float("0" * 500 + "1.5"))
