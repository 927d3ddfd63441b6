# Two nested loops over one iterator share its items.
# level: language
# needs: builtin iter, builtin range
# exercises: FOR_ITER
# since: 3.9
it = iter(range(5))
for a in it:
    for b in it:
        print(a, b)
        break
