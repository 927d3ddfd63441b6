# A condition of not, and and or takes the right branch for all inputs.
# level: language
# needs:
# exercises: codegen_jump_if
# since: 3.9
for a in 0, 1:
    for b in 0, 1:
        if not (a and b) and (a or b):
            print("differ")
        else:
            print("same")
