# An assignment expression needs no parentheses in a subscript or a set.
# level: language
# needs:
# exercises: slice
# since:
print("abc"[i := 1], i, {j := 2}, j)
