# The else clause runs when the last turn ends in continue.
# level: language
# needs: loop-else
# exercises: codegen_for
# since: 3.9
for x in [1]:
    continue
else:
    print("else", x)
