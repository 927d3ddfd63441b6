# A j without digits is one.
# level: language
# needs:
# exercises: complex_from_string_inner
# since:
print(complex("j"), complex("-j"), complex("2+j"), complex("2-J"))
