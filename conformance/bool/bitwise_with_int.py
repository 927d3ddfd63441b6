# &, | and ^ of a bool and an int give an int.
# level: language
# needs:
# exercises: bool_or
# since: 3.9
print(True & 1, 0 | True, True ^ 3)
