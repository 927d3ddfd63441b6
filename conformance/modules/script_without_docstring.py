# A script without a docstring has None.
# level: language
# needs:
# exercises: PyModule_Type
# since: 3.9
x = 1
"not first"
print(__doc__)
