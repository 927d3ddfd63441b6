# An else belongs to the if at its own indentation.
# level: language
# needs:
# exercises: codegen_if
# since: 3.9
if 1:
    if 0:
        print("inner")
else:
    print("outer else")
print("end")
