# A match can stand inside a case.
# level: language
# needs:
# exercises: codegen_match
# since:
match 1, [2]:
    case a, inner:
        match inner:
            case []:
                print("empty")
            case [b]:
                print(a, b)
