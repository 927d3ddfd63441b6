# A sum of hundreds of terms groups from the left.
# level: language
# needs: builtin eval
# exercises: sum
# since: 3.9
x = 1
print(eval("x" + " - x" * 200))
