# != and == in a field are operators, and colons in brackets belong to the expression.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
x = [1, 2, 3]
print(f"{1 != 2} {1 == 2} {1 <= 2} {x[1:]} {(lambda: 4)()} {'!:}'}")
