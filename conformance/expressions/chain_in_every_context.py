# A failing chain leaves nothing behind in a call, a display or a loop.
# level: language
# needs: builtin max
# exercises: codegen_compare
# since: 3.9
for x in 0, 2, 5:
    print([1 < x < 3, max(0, 1 < x < 3 < 4)], "in" if 1 < x < 3 else "out")
