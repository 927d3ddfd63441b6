# break skips the else clause.
# level: language
# needs:
# exercises: codegen_for
# since:
for x in [1, 2]:
    print(x)
    break
else:
    print("else")
print("end")
