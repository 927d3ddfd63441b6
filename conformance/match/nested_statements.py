# A match can stand inside a case.
# level: language
# needs: match
# exercises: codegen_match
# since: 3.10
match 1, [2]:
    case a, inner:
        match inner:
            case []:
                print("empty")
            case [b]:
                print(a, b)
