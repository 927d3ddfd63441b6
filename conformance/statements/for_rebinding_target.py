# Assigning to the loop variable does not change the next item.
# level: language
# needs: builtin range
# exercises: FOR_ITER
# since: 3.9
for i in range(3):
    print(i)
    i = 10
