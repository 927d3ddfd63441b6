# Mixed and, or and not give the right value for every input.
# level: language
# needs:
# exercises: codegen_boolop
# since: 3.9
for a in 0, 1:
    for b in "", "b":
        print([a and b or None, (a or b) and [], not a or b, a or not b])
