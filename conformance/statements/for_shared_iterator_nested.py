# Two nested loops over one iterator share its items.
# level: language
# needs:
# exercises: FOR_ITER
# since:
it = iter(range(5))
for a in it:
    for b in it:
        print(a, b)
        break
