# Parentheses group, and need a comma to make a sequence.
# level: language
# needs: match
# exercises: group_pattern
# since: 3.10
match [1]:
    case (x):
        print(x)
match [1]:
    case (x,):
        print(x)
