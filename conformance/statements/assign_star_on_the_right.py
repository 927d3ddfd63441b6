# A starred item needs no parentheses on the right of an assignment.
# level: language
# needs:
# exercises: LIST_EXTEND
# since:
x = *"ab", 1, *[2]
print(x)
