# An assignment expression needs no parentheses in a subscript or a set.
# level: language
# needs: sets, walrus
# exercises: slice
# since: 3.10
print("abc"[i := 1], i, {j := 2}, j)
