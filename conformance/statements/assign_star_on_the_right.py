# A starred item needs no parentheses on the right of an assignment.
# level: language
# needs: display-unpacking
# exercises: LIST_EXTEND
# since: 3.9
x = *"ab", 1, *[2]
print(x)
