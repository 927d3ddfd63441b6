# A sum of hundreds of terms groups from the left.
# level: language
# needs:
# exercises: sum
# since:
x = 1
print(eval("x" + " - x" * 200))
