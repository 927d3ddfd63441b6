# A guard can bind a name.
# level: language
# needs:
# exercises: guard
# since:
match 3:
    case n if (square := n * n) > 5:
        print(square)
