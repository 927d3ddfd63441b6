# The else clause runs when the last turn ends in continue.
# level: language
# needs:
# exercises: codegen_for
# since:
for x in [1]:
    continue
else:
    print("else", x)
