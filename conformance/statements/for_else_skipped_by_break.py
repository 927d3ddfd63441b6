# break skips the else clause.
# level: language
# needs: loop-else
# exercises: codegen_for
# since: 3.9
for x in [1, 2]:
    print(x)
    break
else:
    print("else")
print("end")
