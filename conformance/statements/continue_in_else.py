# `continue` in an inner loop's `else` belongs to the outer loop.
# level: language
# needs: loop-else, builtin range
# exercises: codegen_continue
# since: 3.9
for i in range(3):
    for j in range(i):
        if j == 1:
            break
    else:
        continue
    print(i)
