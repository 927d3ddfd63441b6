# Parentheses group, and need a comma to make a sequence.
# level: language
# needs:
# exercises: group_pattern
# since:
match [1]:
    case (x):
        print(x)
match [1]:
    case (x,):
        print(x)
