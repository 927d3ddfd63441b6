# A script without a docstring has None.
# level: language
# needs:
# exercises: PyModule_Type
# since:
x = 1
"not first"
print(__doc__)
