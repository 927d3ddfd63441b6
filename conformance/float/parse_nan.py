# NaN may have a sign, but no payload.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: _Py_parse_inf_or_nan
# since: 3.9
print(float("NaN"), float("-nan"), float("+nAn"))
try:
    float("nan(1)")
except ValueError:
    print("ValueError")
