# in, is and == chain like <.
# level: language
# needs:
# exercises: codegen_compare
# since: 3.9
a = [1]
print(1 in a == True, 1 in a is a, None is None is not a, 1 != 2 != 1)
