# Patterns can be negative numbers and complex sums.
# level: language
# needs:
# exercises: complex_number
# since:
for x in -1, -2.5, 1 + 2j, -1 - 2j, -3j:
    match x:
        case -1 | -2.5:
            print("real")
        case 1 + 2j | -1 - 2j:
            print("complex")
        case -3j:
            print("imaginary")
