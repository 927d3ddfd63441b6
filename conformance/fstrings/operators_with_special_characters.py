# != and == in a field are operators, and colons in brackets belong to the expression.
# level: language
# needs: lambda, slices, f-strings
# exercises: tok_get_normal_mode
# since: 3.9
x = [1, 2, 3]
print(f"{1 != 2} {1 == 2} {1 <= 2} {x[1:]} {(lambda: 4)()} {'!:}'}")
