# Assigning to the loop's variable does not change the next member.
# level: language
# needs:
# exercises: rangeiter_next
# since:
for n in range(3):
    print(n)
    n += 10
