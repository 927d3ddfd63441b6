# `continue` in an inner loop's `else` belongs to the outer loop.
# level: language
# needs:
# exercises: codegen_continue
# since:
for i in range(3):
    for j in range(i):
        if j == 1:
            break
    else:
        continue
    print(i)
