# An assignment to a literal is found before anything runs.
# level: language
# needs:
# exercises: invalid_assignment
# since: 3.9
print("unreached")
1 = x
