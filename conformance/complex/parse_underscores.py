# Underscores and Unicode digits are allowed in either part.
# level: language
# needs: exceptions, builtin ValueError, builtin complex
# exercises: complex_subtype_from_string
# since: 3.9
print(complex("1_0+\u0662j"))
try:
    complex("1_j")
except ValueError:
    print("ValueError")
