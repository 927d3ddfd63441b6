# An underscore is allowed only between two digits.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: _Py_string_to_number_with_underscores
# since: 3.9
print(float("1_0.0_1e0_1"))
for text in "1_.0", "1._0", "1_e1", "1e_1", "_1", "1_", "1__0", "in_f":
    try:
        float(text)
    except ValueError:
        print("ValueError")
