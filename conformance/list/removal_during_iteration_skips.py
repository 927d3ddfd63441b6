# Removing the current item makes a loop skip the next.
# level: language
# needs:
# exercises: listiter_next
# since: 3.9
a = [1, 2, 3, 4]
for x in a:
    print(x)
    a.remove(x)
