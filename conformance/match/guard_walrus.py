# A guard can bind a name.
# level: language
# needs: walrus, match
# exercises: guard
# since: 3.10
match 3:
    case n if (square := n * n) > 5:
        print(square)
