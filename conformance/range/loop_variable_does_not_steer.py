# Assigning to the loop's variable does not change the next member.
# level: language
# needs: builtin range
# exercises: rangeiter_next
# since: 3.9
for n in range(3):
    print(n)
    n += 10
