# Patterns can be negative numbers and complex sums.
# level: language
# needs: floats, complex, match
# exercises: complex_number
# since: 3.10
for x in -1, -2.5, 1 + 2j, -1 - 2j, -3j:
    match x:
        case -1 | -2.5:
            print("real")
        case 1 + 2j | -1 - 2j:
            print("complex")
        case -3j:
            print("imaginary")
