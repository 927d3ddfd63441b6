# Assigning to the loop variable does not change the next item.
# level: language
# needs:
# exercises: FOR_ITER
# since:
for i in range(3):
    print(i)
    i = 10
