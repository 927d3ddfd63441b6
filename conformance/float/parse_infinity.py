# Infinity has two spellings, in any case.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: _Py_parse_inf_or_nan
# since: 3.9
print(float("inf"), float("-Infinity"), float("+iNF"))
try:
    float("infinit")
except ValueError:
    print("ValueError")
try:
    float("infinityy")
except ValueError:
    print("ValueError")
