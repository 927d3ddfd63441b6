# A script is named __main__, and its first string is its docstring.
# level: language
# needs:
# exercises: PyModule_Type
# since: 3.9
"The docstring."
print(__name__, __doc__, __spec__)
